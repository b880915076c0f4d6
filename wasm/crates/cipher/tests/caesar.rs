use chacha_cipher::*;
use serde_json::Value;

/// Each vector, with its cipher's name.
fn vectors() -> Vec<(String, Value)> {
    let file = std::fs::read_to_string("../../../hdl/tests/vectors/caesar.json").unwrap();
    let ciphers: serde_json::Map<String, Value> = serde_json::from_str(&file).unwrap();
    let mut all = Vec::new();
    for (name, cipher) in ciphers {
        all.extend(cipher["vectors"].as_array().unwrap().iter().map(|v| (name.clone(), v.clone())));
    }
    all
}

fn bytes(vector: &Value, field: &str) -> Vec<u8> {
    let hex = vector[field].as_str().unwrap();
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

fn run(cipher: &str, decrypt: bool, values: [&[u8]; 4]) -> Result<Outputs, CipherError> {
    let fields = ["key", "nonce", "aad", "text"].into_iter().zip(values).collect();
    reference(cipher, 0, &Message { decrypt, fields })
}

#[test]
fn every_vector_is_read() {
    assert_eq!(vectors().len(), 132);
}

#[test]
fn gives_the_designers_outputs_in_both_directions() {
    for (cipher, vector) in vectors() {
        let [key, nonce, aad, plaintext, ciphertext, tag] =
            ["key", "nonce", "aad", "plaintext", "ciphertext", "tag"].map(|f| bytes(&vector, f));
        for (decrypt, given, wanted) in
            [(false, &plaintext, &ciphertext), (true, &ciphertext, &plaintext)]
        {
            assert_eq!(
                run(&cipher, decrypt, [&key, &nonce, &aad, given]),
                Ok(Outputs { text: wanted.clone(), tag: tag.clone() }),
                "{cipher}, decrypt {decrypt}: {vector}"
            );
        }
    }
}

#[test]
fn refuses_a_key_or_nonce_of_another_length() {
    for (cipher, vector) in vectors() {
        let (key, nonce) = (bytes(&vector, "key"), bytes(&vector, "nonce"));
        for (field, expected) in [("key", key.len()), ("nonce", nonce.len())] {
            for found in [0, expected - 1, expected + 1, 32] {
                let wrong = vec![0; found];
                let (key, nonce) = if field == "key" { (&wrong, &nonce) } else { (&key, &wrong) };
                let refusal = Err(CipherError::Length { field, found, expected });
                assert_eq!(run(&cipher, false, [key, nonce, &[], &[]]), refusal, "{cipher}");
            }
        }
    }
}

#[test]
fn refuses_an_unknown_cipher() {
    let refusal = Err(CipherError::NoReference("ketje-sr".into()));
    assert_eq!(run("ketje-sr", false, [&[]; 4]), refusal);
}
