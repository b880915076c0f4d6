//! Topological order, without recursion: a chain of 20 unrolled rounds is thousands of gates deep.

pub(super) struct Order {
    /// Every node, each after those it depends on unless it is in a cycle with them.
    pub nodes: Vec<usize>,
    /// The first cycle met.
    pub cycle: Option<Vec<usize>>,
}

/// Nodes that are already in order stay in order.
pub(super) fn order<I: Iterator<Item = usize>>(
    count: usize,
    dependencies: impl Fn(usize) -> I,
) -> Order {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        Unseen,
        Open,
        Placed,
    }
    let mut visits = vec![Visit::Unseen; count];
    let mut result = Order { nodes: Vec::with_capacity(count), cycle: None };
    let mut stack = Vec::new();

    for root in 0..count {
        if visits[root] == Visit::Unseen {
            visits[root] = Visit::Open;
            stack.push((root, dependencies(root)));
        }
        while let Some((node, remaining)) = stack.last_mut() {
            match remaining.next() {
                Some(next) if visits[next] == Visit::Unseen => {
                    visits[next] = Visit::Open;
                    stack.push((next, dependencies(next)));
                }
                Some(next) if visits[next] == Visit::Open && result.cycle.is_none() => {
                    let open = stack.iter().map(|(node, _)| *node);
                    result.cycle = Some(open.skip_while(|&node| node != next).collect());
                }
                Some(_) => {}
                None => {
                    visits[*node] = Visit::Placed;
                    result.nodes.push(*node);
                    stack.pop();
                }
            }
        }
    }
    result
}
