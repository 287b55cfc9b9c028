//! A restriction on each of some cells, whatever the others hold.

use super::{Account, Kernel, Mechanism};
use crate::model::digits::Digits;
use crate::model::ways::{MOST_CELLS, Options};
use crate::model::words::Words;

#[derive(Clone, Copy)]
pub(crate) struct Only {
    pub digits: Digits,
    /// The conclusion, given the digits of the grid that are left out.
    pub so: fn(Digits, Words) -> String,
}

impl Mechanism for Only {
    fn limit(&self, options: &mut [Digits]) {
        options.iter_mut().for_each(|own| *own &= self.digits);
    }

    fn tell(&self, account: &mut Account<'_>) {
        let barred = Digits::between(1, account.words.side as i32) - self.digits;
        account.say((self.so)(barred, account.words));
    }

    fn supported(&self, options: &[Digits]) -> Option<Options> {
        let mut supported = [Digits::NONE; MOST_CELLS];
        supported.iter_mut().zip(options).for_each(|(kept, &own)| *kept = own & self.digits);
        Some(supported)
    }

    fn kernel(&self) -> Kernel<'_> {
        Kernel::Only(self.digits)
    }
}
