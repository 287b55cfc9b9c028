// Frozen: the words that are kept from being secrets. These lists are model-labelled.

export const words = (text) => text.trim().split(/\s+/);

/** Vulgar, insulting or distressing, at least somewhere. They may be played, but are never common. */
export const OFFENSIVE = {
  en: words(`
    abort abuse bawdy bigot bitch booby booty bosom buxom chink dopey dumpy dunce enema fatty fetus
    gayer grope harem horny idiot kinky leper loony lusty lynch moron ninny nuder penis prick pussy
    queer screw semen sissy slave spank sperm spunk tramp urine uteri vomit whore`),
  es: words(`
    abuso acoso bicho coger enano gordo manco matar necio negro obeso orgia rapto satan simio tonto`),
};

/** Grim, obscure, proper names, or forms that would be a poor answer to a day's puzzle. */
export const UNSUITED = {
  en: words(`
    agony bible blurb borne circa colon crass datum death debug devil drown drunk dummy dying eater
    fatal finer fiver freak goody inane leach libel lorry newer nicer owing parse pence pends rabid
    rarer roman safer sigma smith suing taker tying undid vicar whoop wider wiser`),
  es: words(`
    aries babor catre ciego droga ebrio fusil lacra lamer lonja macho mafia misil morir odiar ovulo
    parir prole rehen sordo tauro tumba tumor venus virgo yacer`),
};
