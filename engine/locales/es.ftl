### The coach's sentences in Spanish, translated from en.ftl by a language model.

## Lists, which grow two parts at a time

list_comma = { $head }, { $last }
list_and = { $head } y { $last }
list_or = { $head } o { $last }
list_then = { $head }; { $last }
list_sentences = { $head } { $last }

## Reasons for a hint, spoken to the player who is to move

wins = Juega { $move }: completa tu línea de { $from } a { $to }.
blocks = Bloquea en { $move }, donde tu rival está a punto de completar una línea.
double_threat = Juega { $move } para crear dos amenazas a la vez: podrás ganar en { $wins }, y tu rival solo puede bloquear una.
stacked_threat = Juega { $move } para apilar dos amenazas: tu rival tiene que bloquear en { $lower }, y así ganas justo encima, en { $upper }.
zugzwang = Juega { $move } y tu rival se queda sin jugadas seguras, pero tiene que mover (zugzwang): entonces ganas encima de su ficha, en { $wins }.
forced_win = Puedes forzar la victoria: { $play }; { $told ->
        [part] y así hasta que { $last } complete tu línea.
       *[all] entonces { $last } completa tu línea.
    }
line_blocked = juega { $move } y tendrá que bloquear en { $reply }
line_answered = juega { $move } y su mejor defensa es { $reply }
line_forked = juega { $move } con dos amenazas, de las que solo puede bloquear una, por ejemplo { $reply }
open_three = Con { $move } tienes un tres abierto: tres en raya con los dos extremos, { $ends }, libres para jugar.
open_two = Con { $move } y { $disc } tienes un dos abierto: una ficha más hace tres en raya con los dos extremos libres, y ya es tarde para bloquear.
forces_reply = Juega { $move } para mantener ocupado a tu rival: amenaza con ganar en { $win }, así que tiene que bloquear ahí.
stops_double_threat = { $place ->
        [here] Ocupa { $move } primero, o tu rival jugará ahí y creará dos amenazas a la vez.
       *[elsewhere] Juega { $move } para frenar una trampa: tu rival iba a crear dos amenazas a la vez jugando { $forks }.
    }
blocks_open_two = Juega { $move } para cerrar el dos abierto de { $discs }, antes de que sea un tres en raya con los dos extremos libres.
prepares_double_threat = Juega { $move } para tender una trampa: si no te lo impiden, { $forks } creará después dos amenazas a la vez.
follow_up = Juega { $move } y responde siempre en la misma columna{ $count ->
        [0] {""}
       *[other] {" "}(pero si ocupa { $loose }, ocupa otra de esas casillas)
    }: { $rows ->
        [even] las filas pares sobre sus fichas son tuyas
        [odd] las filas impares sobre sus fichas son tuyas
       *[mixed] tu rival se queda antes sin jugadas seguras
    }, y ganas en { $threat }, si no antes.
follow_up_line = Juega { $move } y responde siempre en la misma columna{ $count ->
        [0] {""}
       *[other] {" "}(pero si ocupa { $loose }, ocupa otra de esas casillas)
    }: las filas { $rows ->
        [odd] impares
       *[even] pares
    } sobre sus fichas son tuyas, y no puede impedir tu línea de { $from } a { $to }.
follow_up_draw = Juega { $move } y responde siempre en la misma columna{ $count ->
        [0] {""}
       *[other] {" "}(pero si ocupa { $loose }, ocupa otra de esas casillas)
    }: así tu rival nunca podrá completar una línea.
closes_column = Juega { $move } para cerrar una columna: ganarías en { $threat }, así que tu rival no puede jugar debajo, en { $below }, sin perder.
parity_threat = Juega { $move } para crear una amenaza en { $threat }: { $rows ->
        [odd] está en una fila impar, y al llenarse el tablero las filas impares suelen tocarte a ti, que juegas primero.
       *[even] está en una fila par, y al llenarse el tablero las filas pares suelen tocarte a ti, que juegas en segundo lugar.
    }
undercuts_threat = Juega { $move } para crear una amenaza en { $threat }, justo debajo de la de tu rival en { $above }: la amenaza más baja entra en juego antes.
sets_threat = Juega { $move } para dejar una amenaza para más tarde: solo te faltará { $threat } para completar una línea.
stops_threat = Ocupa { $move } antes que tu rival: con esa casilla solo le faltaría { $threat } para completar una línea.
waiting_move = Espera con { $move } y no toques { $below }: tu rival ganaría justo encima, en { $threat }.
keeps_threat = Juega { $move } y deja { $below } a tu rival: si la ocupas tú, podrá bloquear tu amenaza en { $threat }.
avoids_forced_loss = { $place ->
        [here] Ocupa { $move } ahora: si juegas { $other }, tu rival ocupa { $reply } y fuerza la victoria en { $moves } jugadas.
       *[elsewhere] Juega { $move } y no { $other }, porque entonces tu rival juega { $reply } y fuerza la victoria en { $moves } jugadas.
    }
avoids_giving_cell = Juega { $move } y no { $other }, que dejaría a tu rival jugar encima, en { $above }, y crear una amenaza en { $threat }.
avoids_worse_move = Juega { $move } y no { $other }, que { $cost ->
        [win] deja escapar la victoria
       *[loss] pierde a la larga
    } si tu rival juega bien.
builds_line = Juega { $move } para enlazar con { $discs }, { $shape ->
        [row] en una fila donde aún te cabe una línea.
        [column] en una columna donde aún te cabe una línea.
        [diagonal] en una diagonal donde aún te cabe una línea.
       *[several] de modo que tus líneas crezcan en más de una dirección.
    }
spoils_line = { $count ->
        [1] Juega { $move } para quitarle espacio a la ficha rival de { $discs }: le quedan menos formas de hacer una línea.
       *[other] Juega { $move } para estorbar a tu rival: corta { $shape ->
                [row] la fila
                [column] la columna
                [diagonal] la diagonal
               *[several] las líneas
            } que estaba formando con { $discs }.
    }
builds_and_spoils = Juega { $move }, que hace dos cosas: enlaza con { $mine } y estorba a tu rival en su juego con { $theirs }.
centre = Toma el centro con { $move }: por el medio del tablero pasan más líneas que por los lados.
most_lines = Juega { $move }: está en { $count ->
        [one] una línea
       *[other] { $count } líneas
    } que aún puedes completar, y ninguna otra jugada está en más.
only_legal_move = Juega { $move }, la única jugada que queda.
only_safe_move = Juega { $move }, la única jugada segura: en cualquier otro sitio, tu rival gana encima de tu ficha.
last_try = Juega { $move } y espera un descuido: tu rival puede ganar con { $reply }, pero tiene que verlo.
no_safe_move = Ya no hay jugada segura: tras { $move }, tu rival puede ganar en { $wins }.
no_lines_left = Juega { $move }: después nadie tiene sitio para una línea, así que la partida acabará en empate.
quiet = Juega { $move }, una jugada tranquila que cede el turno a tu rival.

## Reasons for a hint where a line loses, and where discs can be popped

forces_line = { $moves ->
        [1] Juega { $move } y tu rival se queda sin jugadas seguras: tiene que completar una línea, por ejemplo en { $last }.
       *[other] Juega { $move } para forzar la victoria en { $moves } jugadas: a tu rival se le acaban las jugadas seguras y tiene que completar una línea, por ejemplo en { $last }.
    }
avoids_line = Juega { $move } y no toques { $cells }: una ficha tuya ahí completaría una línea y perderías.
forbids_cell = Juega { $move } para cerrar una columna: tu rival no puede tocar { $above }, justo encima, sin completar una línea.
limits_safe_moves = Juega { $move }, que deja a tu rival { $count ->
        [1] una sola jugada segura
       *[other] solo { $count } jugadas seguras
    }, en { $safe }.
fewest_lines = Juega { $move } para mantener tus fichas separadas: { $count ->
        [0] no está en ninguna línea
        [1] solo está en una línea
       *[other] está en { $count } líneas
    } que aún podrías completar, y ninguna jugada segura está en menos.
must_complete_line = Cualquier jugada completa una línea tuya, así que { $move } no es peor que otra.
pop_wins = Saca tu ficha con { $move }: la columna baja y completa tu línea de { $from } a { $to }.
pop_defends = Saca tu ficha con { $move }: la columna baja, y tu rival ya no puede ganar con { $wins }.
threatens_pop = Juega { $move } y amenazas con ganar sacando una ficha, con { $pops }.
pop_shifts = Saca tu ficha con { $move }{ $count ->
        [0] , y su columna queda vacía.
        [1] , y la ficha de encima baja una fila.
       *[other] , y las { $count } fichas de encima bajan una fila.
    }

## Reasons against a reviewed move. $voice says who made it: the reader (you), their opponent, or with no reader, neutral

missed_win = { $voice ->
        [you] Podías ganar en { $wins }, y con { $move } lo dejaste pasar.
        [opponent] Tu rival podía ganar en { $wins }, y con { $move } lo dejó pasar.
       *[neutral] Se podía ganar en { $wins }, y { $move } lo dejó pasar.
    }
missed_block = { $voice ->
        [you] Tu rival estaba a punto de ganar en { $wins }, y { $move } no lo impide.
        [opponent] Estabas a punto de ganar en { $wins }, y la jugada { $move } de tu rival no lo impide.
       *[neutral] El rival estaba a punto de ganar en { $wins }, y { $move } no lo impide.
    }
played_under_threat = { $voice ->
        [you] Jugar { $move } deja que tu rival gane justo encima, en { $above }.
        [opponent] La jugada { $move } de tu rival te deja ganar justo encima, en { $above }.
       *[neutral] Jugar { $move } deja que el rival gane justo encima, en { $above }.
    }
allowed_double_threat = Tras { $move }, { $voice ->
        [you] tu rival puede
        [opponent] tú puedes
       *[neutral] el rival puede
    } jugar { $reply } y amenazar { $wins } a la vez, y solo se puede bloquear una casilla.
allowed_stacked_threat = { $voice ->
        [you] Tras { $move }, tu rival puede jugar { $reply } y apilar dos amenazas: si bloqueas en { $lower }, gana encima, en { $upper }.
        [opponent] Tras { $move }, tú puedes jugar { $reply } y apilar dos amenazas: si tu rival bloquea en { $lower }, ganas encima, en { $upper }.
       *[neutral] Tras { $move }, el rival puede jugar { $reply } y apilar dos amenazas: bloquear en { $lower } le deja ganar encima, en { $upper }.
    }
allowed_forced_win = Tras { $move }, { $voice ->
        [you] tu rival puede
        [opponent] tú puedes
       *[neutral] el rival puede
    } forzar la victoria en { $moves } jugadas, empezando por { $reply } y acabando en { $last }.
missed_double_threat = { $voice ->
        [you] En lugar de { $move }, habrías ganado con { $better }, que amenaza { $wins } a la vez.
        [opponent] En lugar de { $move }, tu rival habría ganado con { $better }, que amenaza { $wins } a la vez.
       *[neutral] En lugar de { $move }, { $better } habría ganado al amenazar { $wins } a la vez.
    }
missed_forced_win = { $voice ->
        [you] En lugar de { $move }, con { $better } habrías forzado la victoria en { $moves } jugadas.
        [opponent] En lugar de { $move }, con { $better } tu rival habría forzado la victoria en { $moves } jugadas.
       *[neutral] En lugar de { $move }, { $better } habría forzado la victoria en { $moves } jugadas.
    }
allowed_follow_up = { $voice ->
        [you] Tras { $move }, tu rival puede jugar { $reply } y limitarse a responder a tus jugadas, hasta que el tablero se llene y le toque { $threat }.
        [opponent] Tras { $move }, tú puedes jugar { $reply } y limitarte a responder a cada jugada, hasta que el tablero se llene y te toque { $threat }.
       *[neutral] Tras { $move }, el rival puede jugar { $reply } y limitarse a responder a cada jugada, hasta que el tablero se llene y le toque { $threat }.
    }
allowed_threat = { $voice ->
        [you] Tras { $move }, tu rival puede jugar { $reply } y crear una amenaza duradera en { $threat }.
        [opponent] Tras { $move }, tú puedes jugar { $reply } y crear una amenaza duradera en { $threat }.
       *[neutral] Tras { $move }, el rival puede jugar { $reply } y crear una amenaza en { $threat }{ $rows ->
                [odd] , en una fila impar, que suele tocarle al primer jugador.
                [even] , en una fila par, que suele tocarle al segundo jugador.
               *[mixed] .
            }
    }
wasted_threat = { $voice ->
        [you] Jugar { $move } desperdicia tu amenaza: tu rival no podía entrar en esa columna, y ahora le basta con bloquear en { $threat }.
        [opponent] Con { $move } tu rival desperdicia una amenaza: no podías entrar en esa columna, y ahora te basta con bloquear en { $threat }.
       *[neutral] Jugar { $move } desperdicia una amenaza: el rival no podía entrar en esa columna, y ahora le basta con bloquear en { $threat }.
    }
idle_threat = { $voice ->
        [you] Jugar { $move } crea una amenaza, pero tu rival la bloquea sin más en { $reply }.
        [opponent] Con { $move } tu rival crea una amenaza, pero te basta con bloquearla en { $reply }.
       *[neutral] Jugar { $move } crea una amenaza, pero el rival la bloquea sin más en { $reply }.
    }
gave_cell = { $voice ->
        [you] Jugar { $move } deja libre { $reply }, justo encima, que es la casilla que quiere tu rival.
        [opponent] Con { $move } tu rival deja libre { $reply }, justo encima, que es la casilla que tú quieres.
       *[neutral] Jugar { $move } deja libre { $reply }, justo encima, que es la casilla que quiere el rival.
    }
missed_threat = { $voice ->
        [you] En lugar de { $move }, con { $better } habrías creado una amenaza duradera en { $threat }.
        [opponent] En lugar de { $move }, con { $better } tu rival habría creado una amenaza duradera en { $threat }.
       *[neutral] En lugar de { $move }, { $better } habría creado una amenaza duradera en { $threat }.
    }
left_line = { $voice ->
        [you] Jugar { $move } deja que tu rival siga construyendo sobre { $discs }, mientras que { $better } le habría estorbado.
        [opponent] Con { $move } tu rival te deja seguir construyendo sobre { $discs }, mientras que { $better } te habría estorbado.
       *[neutral] Jugar { $move } deja que el rival siga construyendo sobre { $discs }, mientras que { $better } le habría estorbado.
    }
fewer_lines = De las líneas que { $voice ->
        [you] aún podías
        [opponent] tu rival aún podía
       *[neutral] aún se podían
    } completar, { $better } está en { $most } y { $move } { $count ->
        [0] en ninguna
       *[other] solo en { $count }
    }.
lost_win = Con juego perfecto, { $voice ->
        [you] tu partida
        [opponent] la partida de tu rival
       *[neutral] la partida
    } estaba ganada antes de { $move }, y después { $now ->
        [loss] está perdida
        [draw] es un empate
       *[unknown] ya no lo está
    }{ $horizon ->
        [far] , aunque eso solo se ve mucho más adelante.
       *[near] .
    }
lost_draw = Con juego perfecto, { $voice ->
        [you] tu partida
        [opponent] la partida de tu rival
       *[neutral] la partida
    } se podía salvar antes de { $move }, y después está perdida{ $horizon ->
        [far] , aunque eso solo se ve mucho más adelante.
       *[near] .
    }
weaker = { $basis ->
        [proof] Con juego perfecto, { $better } da mejor resultado que
       *[chances] No está demostrado, pero { $better } promete más que
    } { $voice ->
        [you] tu jugada { $move }
        [opponent] la jugada { $move } de tu rival
       *[neutral] { $move }
    }.
completed_line = { $voice ->
        [you] Tu jugada { $move }
        [opponent] La jugada { $move } de tu rival
       *[neutral] Jugar { $move }
    } completa una línea y por eso pierde, mientras que { $better } era segura.
allowed_zugzwang = { $voice ->
        [you] Tras { $move }, tu rival puede jugar { $reply }, y entonces cualquier jugada tuya completa una línea.
        [opponent] Tras { $move }, tú puedes jugar { $reply }, y entonces cualquier jugada de tu rival completa una línea.
       *[neutral] Tras { $move }, el rival puede jugar { $reply }, y entonces cualquier respuesta completa una línea.
    }
missed_zugzwang = En lugar de { $move }, { $better } { $voice ->
        [you] habría dejado a tu rival
        [opponent] te habría dejado
       *[neutral] habría dejado al rival
    } sin ninguna jugada que no complete una línea.
pop_gave_win = Con { $move } la columna baja, y eso { $voice ->
        [you] le da a tu rival
        [opponent] te da
       *[neutral] le da al rival
    } { $count ->
        [0] una línea
       *[other] la victoria con { $wins }
    }.

## A hint's first step, which names no cell

nudge_win = Puedes ganar ahora mismo.
nudge_block = Tu rival está a punto de ganar.
nudge_fork = Busca una jugada que cree dos amenazas a la vez.
nudge_stack = Busca la forma de tener dos amenazas, una justo encima de la otra.
nudge_zugzwang = A tu rival se le acaban las jugadas seguras.
nudge_forced_win = Puedes forzar la victoria en { $moves } jugadas.
nudge_force = Busca una amenaza a la que tu rival tenga que responder.
nudge_stop_fork = Tu rival prepara una trampa con dos amenazas.
nudge_prepare = Prepárate para crear dos amenazas a la vez.
nudge_plan = Piensa a quién le tocará cada casilla al llenarse el tablero.
nudge_threat = Busca una amenaza que todavía no se pueda bloquear.
nudge_wait = Hay una columna que es mejor no tocar.
nudge_careful = Cuidado: aquí hay una jugada que parece buena y tiene truco.
nudge_spoil = Mira lo que construye tu rival y ponte en medio.
nudge_build = Busca una casilla que combine con tus fichas.
nudge_both = Busca una casilla que te ayude a ti y estorbe a tu rival.
nudge_room = Busca una casilla por la que pasen muchas líneas.
nudge_no_choice = Aquí no tienes elección.
nudge_one_safe = Aquí solo hay una jugada segura.
nudge_last_try = Ya no puedes pararlo todo, así que haz que tu rival tenga que encontrar la victoria.
nudge_lost = Te has quedado sin jugadas seguras.
nudge_quiet = Aquí basta con una jugada tranquila.
nudge_avoid_line = Cuidado: aquí alguna casilla completaría una línea tuya.
nudge_forbid = Busca la forma de dejar libre una casilla que tu rival no pueda tocar.
nudge_keep_apart = Busca una casilla por la que pasen pocas de tus líneas.
nudge_pop = Piensa qué pasaría al sacar una ficha.

## The second and third steps

look_own = Mira { $count ->
        [one] tu ficha
       *[other] tus fichas
    } en { $cells }.
look_theirs = Mira { $count ->
        [one] la ficha
       *[other] las fichas
    } de tu rival en { $cells }.
look_threat = Piensa quién se quedará con { $cells }.
look_tempting = Antes de jugar { $cells }, piensa en la respuesta de tu rival.
look_choice = { $count ->
        [one] Solo queda { $cells }.
       *[other] Elige entre { $cells }.
    }
step_move = Juega { $move }.

## What is proven about a hint. $moves counts the winner's

outlook_win_now = Con eso ganas la partida.
outlook_win = Con el mejor juego ganas en { $moves } jugadas, contando esta.
outlook_only_win = Ninguna otra jugada gana, y con el mejor juego hacen falta { $moves } jugadas, contando esta.
outlook_some_win = Está demostrado que esta jugada gana, aunque aún no en cuánto tiempo.
outlook_draw = Con el mejor juego, la partida es un empate.
outlook_only_draw = Es la única jugada que mantiene el empate.
outlook_no_loss = Está demostrado que esta jugada no pierde, pero no que haya una victoria.
outlook_loss = { $moves ->
        [one] Tu rival puede ganar en su próxima jugada, juegues lo que juegues.
       *[other] Con juego perfecto tu rival gana en { $moves } jugadas, y ninguna jugada resiste más que esta.
    }
outlook_loss_now = Con eso pierdes la partida, como con cualquier jugada.
outlook_claim_draw = En su lugar puedes reclamar el empate, y no se conoce ninguna jugada mejor.
outlook_some_loss = Con juego perfecto gana tu rival, y esta parece la defensa más larga, aunque no está demostrado.
outlook_move_loses = Esta jugada pierde contra un juego perfecto, pero no se encontró otra mejor a tiempo.
outlook_unknown = No está demostrado quién gana, así que esta es la mejor estimación en el tiempo disponible.

## A review's summary. $ply counts both players' moves, and $voice says whom the sentence is about

summary_empty = { $voice ->
        [you] Tu partida no tiene jugadas que revisar.
       *[neutral] No hay jugadas que revisar.
    }
summary_won = { $voice ->
        [you] Ganaste en la jugada { $ply }.
        [opponent] Tu rival ganó en la jugada { $ply }.
       *[neutral] El { $player ->
                [first] primer
               *[second] segundo
            } jugador ganó en la jugada { $ply }.
    }
summary_drawn = { $voice ->
        [you] Tu
       *[neutral] La
    } partida acabó en empate en la jugada { $ply }.
summary_unfinished = { $voice ->
        [you] Tu
       *[neutral] La
    } partida sigue en curso tras la jugada { $ply }.
summary_error = El momento clave fue la jugada { $ply }, cuando { $voice ->
        [you] elegiste
        [opponent] tu rival eligió
       *[neutral] el { $player ->
                [first] primer
               *[second] segundo
            } jugador eligió
    } { $move } y era mejor { $better }.
summary_last_chance = { $voice ->
        [you] Tu última oportunidad
        [opponent] La última oportunidad de tu rival
       *[neutral] La última oportunidad del { $player ->
                [first] primer
               *[second] segundo
            } jugador
    } fue en la jugada { $ply }, con { $better } en lugar de { $move }.
summary_slide = La partida se decidió por un pequeño desliz, cuando { $voice ->
        [you] elegiste
        [opponent] tu rival eligió
       *[neutral] el { $player ->
                [first] primer
               *[second] segundo
            } jugador eligió
    } { $move } en la jugada { $ply }.
summary_clean = { $voice ->
        [you] El análisis no encuentra errores tuyos ni de tu rival.
       *[neutral] El análisis no encuentra errores de ningún jugador.
    }
summary_mistakes = El primer jugador { $first ->
        [0] no cometió errores
        [one] cometió 1 error
       *[other] cometió { $first } errores
    }, y el segundo jugador { $second ->
        [0] no cometió errores
        [one] cometió 1 error
       *[other] cometió { $second } errores
    }.
summary_your_mistakes = Tú { $yours ->
        [0] no cometiste errores
        [one] cometiste 1 error
       *[other] cometiste { $yours } errores
    }, y tu rival { $theirs ->
        [0] no cometió errores
        [one] cometió 1 error
       *[other] cometió { $theirs } errores
    }.

## A report's habits, each with what to do about it. $count is the number of moves, and at least 2

habit_missed_win = Dejaste pasar una jugada ganadora { $count } veces. Empieza cada turno buscando una jugada que complete tu línea.
habit_missed_block = Dejaste sin bloquear una victoria de tu rival { $count } veces. Tras cada jugada suya, recorre la fila, la columna y las dos diagonales de la nueva ficha.
habit_played_under_threat = Jugaste justo debajo de una amenaza { $count } veces. Antes de soltar una ficha, mira qué podría hacer tu rival con la casilla de encima.
habit_allowed_double_threat = Dejaste que tu rival creara una doble amenaza { $count } veces. Antes de mover, prueba su próxima ficha en cada sitio, y frena la que amenace dos veces.
habit_allowed_stacked_threat = Dejaste que tu rival apilara dos amenazas { $count } veces. Vigila las columnas en las que dos de sus líneas necesitan casillas una encima de otra, y corta una línea a tiempo.
habit_allowed_forced_win = Dejaste que tu rival forzara la victoria { $count } veces. Antes de mover, sigue cada amenaza que pueda crear y tu bloqueo, y mira adónde llevan.
habit_missed_double_threat = Dejaste pasar una doble amenaza { $count } veces. En cada turno, busca una jugada que te deje dos formas de ganar.
habit_missed_forced_win = Dejaste pasar una victoria forzada { $count } veces. Mira primero las jugadas que dejan poca elección a tu rival, y síguelas hasta el final.
habit_allowed_follow_up = Dejaste que a tu rival le bastara con responder a tus jugadas { $count } veces. Cuando tenga una amenaza, cuenta las casillas libres para ver quién tendrá que jugar debajo.
habit_allowed_threat = Dejaste que tu rival creara una amenaza duradera { $count } veces. Corta sus líneas mientras aún les falten dos fichas.
habit_wasted_threat = Jugaste debajo de tu propia amenaza { $count } veces. Deja esa casilla a tu rival, que no puede ocuparla sin perder.
habit_idle_threat = Creaste una amenaza que se bloqueaba sin más { $count } veces. Guarda la amenaza hasta que el bloqueo te sirva de algo.
habit_gave_cell = Dejaste libre justo la casilla que quería tu rival { $count } veces. Antes de soltar una ficha, piensa a quién ayuda la casilla de encima.
habit_missed_threat = Dejaste pasar una amenaza duradera { $count } veces. Busca líneas cuya última casilla aún no se pueda jugar, porque tampoco se puede bloquear todavía.
habit_left_line = Dejaste que tu rival construyera una línea sin estorbo { $count } veces. Prefiere las casillas que además estorban a sus fichas.
habit_completed_line = Completaste una línea teniendo una jugada segura { $count } veces. Antes de jugar una casilla, recorre su fila, su columna y las dos diagonales.
habit_allowed_zugzwang = Dejaste que tu rival te quitara la última jugada segura { $count } veces. Cerca del final, cuenta las jugadas seguras que le quedan a cada uno.
habit_missed_zugzwang = Pudiste dejar a tu rival sin jugadas seguras y no lo hiciste { $count } veces. Cuando le queden pocas, busca una jugada que le quite la última.
habit_pop_gave_win = Al sacar una ficha le diste la victoria a tu rival { $count } veces. Antes de sacar, mira dónde caerá cada ficha suya de esa columna.
