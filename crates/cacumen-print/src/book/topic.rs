//! What a lesson teaches.

use cacumen_core::{Lang, named_enum};
use cacumen_sudoku::Technique;

named_enum! {
    /// What a lesson on Rush Hour or on riddles teaches.
    pub enum Skill: "lesson" {
        /// Rush Hour: follow the cars that are in each other's way.
        Blockers = "blockers",
        /// Rush Hour: the red car may have to go back first.
        BackingUp = "backing-up",
        /// Riddles: take one clue at a time, and cross off what it rules out.
        CrossingOff = "crossing-off",
        /// Riddles: read clues together.
        Comparing = "comparing",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Technique(Technique),
    Skill(Skill),
}

impl Skill {
    /// Whether it is a skill of Rush Hour.
    #[doc(hidden)]
    pub fn is_of_boards(self) -> bool {
        matches!(self, Self::Blockers | Self::BackingUp)
    }

    pub(super) fn idea(self, lang: Lang) -> &'static str {
        match self {
            Self::Blockers => lang.pick(
                "Before you move anything, look at the way out. Which car is in the way of the red one, which is printed in black? Can that car move? \
                 If it cannot, which car is in its way? Keep asking until you come to a car that is free. Move that one first, \
                 and then go back along your list.",
                "Antes de mover nada, mira la salida. ¿Qué coche le corta el paso al rojo, que aquí sale en negro? ¿Se puede mover ese coche? Si no \
                 puede, ¿cuál se lo impide? Sigue preguntando hasta dar con un coche libre. Mueve ese primero, y después los \
                 demás de tu lista, del último al primero.",
            ),
            Self::BackingUp => lang.pick(
                "Sometimes the car that is in the way is the red one, printed in black. Another car needs its place to get past, so the \
                 red car must first go away from the exit. When you are stuck, ask what could move if it were not there.",
                "A veces el coche que estorba es el rojo, que aquí sale en negro. Otro coche necesita su sitio para pasar, así que el rojo tiene \
                 que alejarse primero de la salida. Si te atascas, pregúntate qué coche podría moverse si él no estuviera ahí.",
            ),
            Self::CrossingOff => lang.pick(
                "Write down all the digits, and read one clue at a time. If nothing in a clue is right, cross off all its \
                 digits. If nothing in it is well placed, none of them can stay where it is. Then read the clues again: each \
                 digit that you cross off makes them say more.",
                "Escribe todas las cifras y lee las pistas de una en una. Si en una pista no hay nada correcto, tacha todas \
                 sus cifras. Si no hay nada bien colocado, ninguna puede quedarse donde está. Después vuelve a leer las pistas: \
                 con cada cifra que tachas, dicen más.",
            ),
            Self::Comparing => lang.pick(
                "When no clue says more by itself, look for two that share a digit. If that digit were in the code, could \
                 both clues be true? If they could not, cross it off. Two clues that differ in one digit also tell you about \
                 that digit.",
                "Cuando ninguna pista diga más por sí sola, busca dos que compartan una cifra. Si esa cifra estuviera en el \
                 código, ¿podrían cumplirse las dos? Si no, táchala. Dos pistas que solo se diferencian en una cifra también \
                 te dicen algo de ella.",
            ),
        }
    }
}

impl Topic {
    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Technique(technique) => technique.title(lang),
            Self::Skill(Skill::Blockers) => lang.pick("Who is in the way?", "¿Quién estorba?"),
            Self::Skill(Skill::BackingUp) => lang.pick("Backing up", "Marcha atrás"),
            Self::Skill(Skill::CrossingOff) => lang.pick("Crossing off", "Tachar cifras"),
            Self::Skill(Skill::Comparing) => lang.pick("Comparing clues", "Comparar pistas"),
        }
    }
}
