// Words that the packages' lists lack or do not rank. None is ever a secret. These lists are
// model-labelled.

import { words } from "./word-exclusions.js";

/** Everyday Spanish beyond BIP 39, which has no function words and few verb forms. */
export const EVERYDAY_SPANISH = words(`
  abajo abran abren abres abria abrio acaba acabe acabo acaso acero acude adios adora adoro aerea
  agita aguas aguda ahora aires ajena algas algun almas altas altos amaba amada amado amame ambas
  ambos amiga ancha andan andar andas anima anota antes apoya aquel arabe arden armar armas arroz
  artes asado asilo astro ataca atada atado atras autos avisa ayuda ayude ayudo baila bajan bajar
  bajas bajos balas banca banda barro basar basta beben beber bebes bella bello besar besos bolso
  borda borra botas brava breve broma buena bueno busca busco caben cabra caida caido caiga cajas
  calla calma camas canal canta canto capas caras carga cargo caros carro carta casar casas casos
  cazar celos cenar cerca cerro chica chile china chino cielo cifra cinco citar civil clara clima
  cobra cobro coche colas comen comer comes comia comio comun copia corre corta corte corto cosas
  costa costo crean crear crece creen creer crees creia creyo cruza cubre cuida culpa curar cuyas
  cuyos daban damas damos dando darle darme darse darte datos deben deber debes debia debio decia
  decir dedos dejan dejar dejas dejen dejes demas desde desea dicen dices dicha dicho diera dieta
  digan digas digna diosa diran diria doble dolar donde dosis duele dueña duras duros echar ellas
  ellos enero entra entre entro envia envio epoca error estan estar estas esten estes estos estoy
  etapa euros exito extra facil falla fallo falsa falta fases favor feliz ficha filas final fines
  firme fondo forma fotos frase fresa frios frito fruto fuera fuese fumar ganan ganar ganas gasta
  gatos gente golpe grado grave grita guapa gusta haber habia habla hable hablo habra hacen hacer
  haces hacia hagan hagas halla haran haria hasta hayan hazlo hecha hecho hemos hijas hijos hojas
  horas hotel ideal ideas igual india indio irnos islas jamas joven juega juego jugar junta junto
  justa justo kilos labio lados lanza larga largo lavar leche leida leido lento leyes libre libro
  lider ligas linda lindo linea lista listo llama llame llamo llega llego llena lleno lleva llevo
  llora local locos logra logro luces lucha luego lugar lunes madre malas malos manda mando manos
  mapas marca mares marzo mayor media medio mejor menor menos mente mesas meses metal meter metro
  miedo miles miran mirar miras misma mismo mitad monte moral motor mover movil mucha mucho muere
  muero mueve mujer mundo murio museo nacer nacio nadie negra niega nieta nivel niñas niños noche
  norma norte notar notas novia novio nubes nueva nueve nuevo nunca obras ocupa oeste oidos opera
  orden otras otros padre pagan pagar pagos papas papel parar pared pares parte pasan pasar pasas
  pasos patas pausa pedir pelea penal perro pesar pesos piden pides pieza pinta pisos pista plano
  plata plato playa plaza plazo plena pleno pobre pocas pocos poder podia podra poeta ponen poner
  pones ponga pongo ponia ponlo ponte prima primo prisa pueda puede puedo punta punto queda quede
  quedo queja quien quise quiso quita quiza radio rayos razon redes regla reina reino reloj resto
  reyes ricas ricos ritmo rocas rojas rojos rosas rubia rumbo rusia rutas saben saber sabes sabia
  sabio sabra sacan sacar salas salen sales salga salgo salia salio salta salva salvo santa santo
  secas secos segun seran seres seria serie serio serlo siete sigan siglo sigue silla sirve sitio
  sobre socio solas solos somos suben subio subir sucia suele suelo suena suyas suyos tanta tanto
  tarda tarde tarea techo temas temor tener tenga tengo tenia tenis texto tiene tipos tirar tocan
  tocar todas todos toman tomar tomas tonos toque total traen traer trata trato tuyas tuyos unica
  unico unida unido union usaba usada usado usted valen valor vamos varia vasos vayan vayas vease
  veces veian velas vemos vende venga vengo venia venir venta verde verla verle verlo verme verse
  verte viaja viaje vidas video vieja viejo viene vimos virus vista viste visto viven vives vivia
  vivio vivir vivos voces votos vuela vuelo yendo zonas`);

/** Spanish verbs with a pronoun at their end, which the list of guesses leaves out. */
export const WITH_PRONOUNS = words(`
  darla darle darlo darme darse darte dales danos diles dinos hazla hazle hazlo hazme hazte
  irles irnos leela leelo oirla oirle oirlo oirme oirse oirte oyeme ponla ponle ponlo ponme
  ponte salte serle serlo tenla tenlo vente verla verle verlo verme verse verte`);

/** Vulgar or insulting. They may be played, but the solver suggests one only if no other fits. */
export const VULGAR = {
  en: words(`
    arsed arses asses bimbo boner boobs chode clits cocks coons craps cunts dagos darky dicks dildo
    dykes faggy fagot fanny farts fucks gimps gooks gypsy homos honky kikes kraut lezzy micks nazis
    negro nonce paedo pakis pervs pimps pissy poofs poons porno porns porny prats pubes pubic raped
    raper rapes shags shite shits skank slags sluts spick spics spiks squaw titty turds twats vulva
    wanks wanky wench`),
  es: words(`
    cacas cagad cagan cagar cagas cagon cague choto coito cojon coños culea culon culos folla folle
    follo jodan jodas joded joden joder jodes jodia jodio jotos lefas mamon meada meado meona mojon
    nazis orina ortos pajas pedos penes perra picha pijas pinga pitos polla porno potos putas putea
    puteo puton putos semen tetas tonta verga viola violo vulva zorra`),
};
