//! What the solvers are measured against in native code.

use std::collections::VecDeque;

use oddsmith_core::frog::Croak;

/// The usual O(n²) method: a square table and a deque.
pub fn square_table(n: usize) -> u64 {
    let mut cost = vec![vec![0_u32; n + 2]; n + 2];
    let mut window = VecDeque::<(u32, usize)>::new();
    for high in 2..=n {
        let mut crossing = high - 1;
        window.clear();
        for low in (1..high).rev() {
            while cost[low][crossing - 1] > cost[crossing + 1][high] {
                if window.front().is_some_and(|&(_, guess)| guess == crossing) {
                    window.pop_front();
                }
                crossing -= 1;
            }
            let newest = low as u32 + cost[low + 1][high];
            while window.back().is_some_and(|&(value, _)| value >= newest) {
                window.pop_back();
            }
            window.push_back((newest, low));
            cost[low][high] = window[0].0.min(cost[low][crossing] + crossing as u32 + 1);
        }
    }
    cost[1][n].into()
}

/// The costs of `1..=n` for every `n` from 0, in the way of the fast public solvers: it assumes,
/// and never checks, that the side above the first guess has least depth.
pub fn assumed_pattern(last: usize) -> Vec<u64> {
    // saved[r]: the most that a right side of r numbers or more, on r's level, saves.
    let (mut alone, mut saved) = (vec![0, 0], vec![0, 1]);
    let mut costs = vec![0, 0, 1, 2, 4, 6, 8];
    let mut right = 1;
    for n in costs.len()..=last {
        if right + 2 >= saved.len() {
            let (half, level) = (saved.len() / 2, saved.len().ilog2() as usize);
            for count in 2 * half..4 * half {
                let lopsided = if count < 3 * half {
                    level * half - 1 + alone[count - half]
                } else {
                    0
                };
                alone.push(lopsided.max(saved[half.max(count - 2 * half)]));
            }
            saved.extend((2 * half..4 * half).map(|count| count + alone[count]));
            (2 * half..4 * half - 1)
                .rev()
                .for_each(|count| saved[count] = saved[count].max(saved[count + 1]));
        }
        let by_left = |right: usize| (n - right) as u64 + costs[n - right - 1];
        let by_right = |right: usize| ((right.ilog2() as usize + 1) * n - saved[right]) as u64;
        while right > 1 && by_left(right) <= by_right(right) {
            right -= 1;
        }
        while by_left(right + 1) > by_right(right + 1) {
            right += 1;
        }
        costs.push(by_left(right).max(by_right(right)).min(by_right(right + 1)));
    }
    costs
}

/// The puzzle's forward pass in `i128`. Returns the numerator over `N·3^T·2^(T-1)`.
pub fn plain_frog(primes: &[bool], croaks: &[Croak]) -> i128 {
    let last = primes.len() - 1;
    let says = |index: usize, croak| {
        if primes[index] == (croak == Croak::P) {
            2
        } else {
            1
        }
    };
    let mut row: Vec<i128> = (0..=last).map(|index| says(index, croaks[0])).collect();
    let mut next = row.clone();
    for &croak in &croaks[1..] {
        row[0] *= 2;
        row[last] *= 2;
        for index in 0..=last {
            let arriving = if index > 0 { row[index - 1] } else { 0 }
                + if index < last { row[index + 1] } else { 0 };
            next[index] = arriving * says(index, croak);
        }
        std::mem::swap(&mut row, &mut next);
    }
    row.iter().sum()
}
