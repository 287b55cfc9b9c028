//! Frozen: a random code. Every riddle and every secret of a seed depends on these draws.

use cacumen_core::Stream;

use crate::code::{Code, members};
use crate::rules::Rules;

impl Rules {
    /// A uniformly random code.
    pub(crate) fn draw(&self, stream: &mut Stream) -> Code {
        if let Some(words) = &self.words {
            return words[stream.below(words.len() as u32) as usize];
        }
        let mut code = Code::filled(0, self.length);
        let mut taken = 0;
        for (position, symbol) in code.iter_mut().enumerate() {
            let open = self.domain(position) & !taken;
            *symbol =
                members(open).nth(stream.below(open.count_ones()) as usize).unwrap_or_default();
            taken |= u64::from(!self.repeats) << *symbol;
        }
        code
    }
}
