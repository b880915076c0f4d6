//! Keeps each operation of the routines once, however many of them use it.
//!
//! Routines differ in a few gates at a time, so together they have few different formulas. The
//! operations that belong to exactly the same routines form a piece, and a routine is a list of
//! pieces. Whatever uses an operation also uses its operands, so the pieces that more routines use
//! can run first.

use crate::code::{Code, NO_SLOT};
use crate::symbolic::{Node, Operation};
use chacha_simulation::split_mix;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

#[derive(Default)]
pub(crate) struct SharedCode {
    pub code: Code,
    /// For each routine, the parts of `code` that it runs.
    pub routines: Vec<Vec<Range<u32>>>,
}

/// A set of routines, as its last one and the set of the others. Set 0 is empty.
#[derive(Clone, Copy, Default)]
struct Users {
    last: u32,
    others: u32,
    count: u32,
    /// The same set with one more routine, if one has been made since this one.
    extended: u32,
}

pub(crate) struct Library {
    /// Their operands are positions in this list, as in a graph.
    nodes: Vec<Node>,
    /// Finds a node by its hash, with linear probing. It is at most half full.
    table: Vec<u32>,
    /// For each node, a position in `sets`.
    users: Vec<u32>,
    sets: Vec<Users>,
    /// For each node, how often the routine that is being added has it.
    repeats: Vec<u32>,
    /// The operations that end a routine, and must keep their order. Each has a number.
    endings: HashMap<Vec<Node>, u32>,
    /// Each routine's number, by a hash of its nodes and by its ending.
    routines: HashMap<(u64, u32), u32>,
    ending_length: usize,
}

impl Library {
    pub fn new() -> Self {
        Self {
            nodes: vec![Node::LOW],
            table: vec![0; 1 << 10],
            users: vec![0],
            sets: vec![Users::default()],
            repeats: vec![0],
            endings: HashMap::new(),
            routines: HashMap::new(),
            ending_length: 0,
        }
    }

    /// In operations, or entries that take as much memory.
    pub fn size(&self) -> usize {
        4 * self.nodes.len() + self.sets.len() + self.ending_length
    }

    fn place_of(&self, node: Node) -> usize {
        let mut place = node.place(self.table.len().ilog2());
        while self.table[place] != 0 && self.nodes[self.table[place] as usize] != node {
            place = (place + 1) & (self.table.len() - 1);
        }
        place
    }

    fn intern(&mut self, node: Node) -> u32 {
        if 2 * self.nodes.len() > self.table.len() {
            self.table = vec![0; 2 * self.table.len()];
            for index in 1..self.nodes.len() {
                let place = self.place_of(self.nodes[index]);
                self.table[place] = index as u32;
            }
        }
        let place = self.place_of(node);
        if self.table[place] == 0 {
            self.table[place] = self.nodes.len() as u32;
            self.nodes.push(node);
            self.users.push(0);
            self.repeats.push(0);
        }
        self.table[place]
    }

    /// Returns the routine's number. The operations of `graph` that have no value are run in any
    /// order if `is_unordered`, and otherwise after all the others.
    pub fn add(&mut self, graph: &[Node], is_unordered: impl Fn(Operation) -> bool) -> u32 {
        let mut is_needed = vec![false; graph.len()];
        for (index, node) in graph.iter().enumerate().rev() {
            is_needed[index] |= !node.operation.has_value();
            if is_needed[index] {
                node.inputs().iter().for_each(|&input| is_needed[input as usize] = true);
            }
        }
        let (mut ids, mut members, mut ending) = (vec![0; graph.len()], Vec::new(), Vec::new());
        for index in (1..graph.len()).filter(|&index| is_needed[index]) {
            let mut node = graph[index].renumbered(&ids);
            let has_value = node.operation.has_value();
            if !has_value && !is_unordered(node.operation) {
                ending.push(node);
                continue;
            }
            ids[index] = self.intern(node);
            let repeats = &mut self.repeats[ids[index] as usize];
            (node.operands[2], *repeats) = (*repeats, *repeats + 1);
            match node.operands[2] {
                0 => members.push(ids[index]),
                _ if has_value => {}
                // A count that is repeated is told apart by its spare operand.
                _ => members.push(self.intern(node)),
            }
        }
        members.iter().for_each(|&member| self.repeats[member as usize] = 0);

        let next_ending = self.endings.len() as u32;
        let ending = *self.endings.entry(ending).or_insert_with_key(|ending| {
            self.ending_length += ending.len();
            next_ending
        });
        let hash = members.iter().fold(0, |hash, &member| hash ^ split_mix(0, member.into()));
        let next = self.routines.len() as u32;
        let routine = *self.routines.entry((hash, ending)).or_insert(next);
        if routine == next {
            self.add_user(&members, routine);
        }
        routine
    }

    fn add_user(&mut self, members: &[u32], routine: u32) {
        let first_new = self.sets.len() as u32;
        for &member in members {
            let others = self.users[member as usize];
            let Users { count, extended, .. } = self.sets[others as usize];
            if extended < first_new {
                self.sets[others as usize].extended = self.sets.len() as u32;
                self.sets.push(Users { last: routine, others, count: count + 1, extended: 0 });
            }
            self.users[member as usize] = self.sets[others as usize].extended;
        }
    }

    /// Lays the pieces out. Their values take slots from `first_slot` on.
    pub fn finish(self, first_slot: u32) -> SharedCode {
        let Self { nodes, users, sets, endings, routines: numbers, .. } = self;
        let mut endings: Vec<_> = endings.into_iter().collect();
        endings.sort_unstable_by_key(|&(_, number)| number);
        let ending_nodes = || endings.iter().flat_map(|(ending, _)| ending);

        // A value that is read outside its piece keeps its slot to the end of the routine.
        let mut is_kept = vec![false; nodes.len()];
        let readers = nodes.iter().zip(users.iter().copied());
        for (node, piece) in readers.chain(ending_nodes().map(|node| (node, 0))) {
            for &input in node.inputs() {
                is_kept[input as usize] |= users[input as usize] != piece;
            }
        }

        let is_stored = |id: usize| id == 0 || nodes[id].operation == Operation::Stored;
        let (mut order, mut computed): (Vec<_>, Vec<_>) =
            (0..nodes.len()).partition(|&id| is_stored(id));
        computed.sort_by_key(|&id| (Reverse(sets[users[id] as usize].count), users[id]));
        let mut slots: Vec<_> = order.iter().map(|&id| nodes[id].operands[0]).collect();

        let mut routines = vec![Vec::<Range<u32>>::new(); numbers.len()];
        let mut free_slots = vec![first_slot; numbers.len()];
        let mut end = 0;
        for piece in computed.chunk_by(|&left, &right| users[left] == users[right]) {
            let chain = std::iter::successors(Some(sets[users[piece[0]] as usize]), |set| {
                Some(sets[set.others as usize])
            });
            let owners: Vec<_> =
                chain.take_while(|set| set.count > 0).map(|set| set.last as usize).collect();
            let mut free = owners.iter().map(|&owner| free_slots[owner]).max().unwrap_or(0);
            for &id in piece {
                slots.push(if is_kept[id] { free } else { NO_SLOT });
                free += u32::from(is_kept[id]);
            }
            let range = end..end + piece.len() as u32;
            end = range.end;
            for owner in owners {
                free_slots[owner] = free;
                match routines[owner].last_mut() {
                    Some(last) if last.end == range.start => last.end = range.end,
                    _ => routines[owner].push(range.clone()),
                }
            }
        }
        let ending_ranges: Vec<_> = (endings.iter())
            .map(|(ending, _)| {
                end += ending.len() as u32;
                end - ending.len() as u32..end
            })
            .collect();
        for ((_, ending), routine) in numbers {
            routines[routine as usize].push(ending_ranges[ending as usize].clone());
        }

        order.extend(computed);
        let mut places = vec![0; nodes.len()];
        order.iter().zip(0..).for_each(|(&id, place)| places[id] = place);
        let laid_out = order.iter().map(|&id| &nodes[id]).chain(ending_nodes());
        let laid_out = laid_out.map(|node| node.renumbered(&places)).collect();
        let first_local = free_slots.into_iter().max().unwrap_or(first_slot);
        SharedCode { code: Code::new(laid_out, &slots, first_local), routines }
    }
}
