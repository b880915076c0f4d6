/** The secret scalar of RFC 8032's first Ed25519 test, as a number. */
export const RFC_SCALAR = '4fe94d9006f020a5a3c080d96827fffd3c010ac0f12e7a42cb33284f86837c30';
