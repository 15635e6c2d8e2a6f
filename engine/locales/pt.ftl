### The coach's sentences in Portuguese, translated from en.ftl by a language model.

## Lists, which grow two parts at a time

list_comma = { $head }, { $last }
list_and = { $head } e { $last }
list_or = { $head } ou { $last }
list_then = { $head }; { $last }
list_sentences = { $head } { $last }

## Reasons for a hint, spoken to the player who is to move

wins = Jogue { $move }: isso completa a sua linha de { $from } a { $to }.
blocks = Bloqueie em { $move }, onde o adversário está prestes a completar uma linha.
double_threat = Jogue { $move } para criar duas ameaças de uma vez: você poderá vencer em { $wins }, e o adversário só consegue bloquear uma.
stacked_threat = Jogue { $move } para empilhar duas ameaças: o adversário tem de bloquear em { $lower }, e assim você vence logo acima, em { $upper }.
zugzwang = Jogue { $move }, e o adversário fica sem jogada segura, mas é obrigado a jogar (zugzwang): você então vence em cima da peça dele, em { $wins }.
forced_win = Você pode forçar a vitória: { $play }; { $told ->
        [part] e assim por diante, até { $last } completar a sua linha.
       *[all] então { $last } completa a sua linha.
    }
line_blocked = jogue { $move }, e ele tem de bloquear em { $reply }
line_answered = jogue { $move }, e a melhor defesa dele é { $reply }
line_forked = jogue { $move } com duas ameaças, das quais ele só bloqueia uma, por exemplo { $reply }
open_three = Com { $move } você tem um três aberto: três peças seguidas com as duas pontas, { $ends }, livres para jogar.
open_two = Com { $move } e { $disc } você tem um dois aberto: mais uma peça faz três seguidas com as duas pontas livres, e aí é tarde para bloquear.
forces_reply = Jogue { $move } para manter o adversário ocupado: isso ameaça vencer em { $win }, e ele tem de bloquear ali.
stops_double_threat = { $place ->
        [here] Ocupe { $move } primeiro, ou o adversário joga ali e cria duas ameaças de uma vez.
       *[elsewhere] Jogue { $move } para desarmar uma armadilha: o adversário ia criar duas ameaças de uma vez jogando { $forks }.
    }
blocks_open_two = Jogue { $move } para fechar o dois aberto em { $discs }, antes que vire três peças seguidas com as duas pontas livres.
prepares_double_threat = Jogue { $move } para preparar uma armadilha: se nada for feito, { $forks } criará depois duas ameaças de uma vez.
follow_up = Jogue { $move } e responda sempre na mesma coluna{ $count ->
        [0] {""}
       *[other] {" "}(mas se o adversário ocupar { $loose }, ocupe outra dessas casas)
    }: { $rows ->
        [even] as fileiras pares acima das peças dele são suas
        [odd] as fileiras ímpares acima das peças dele são suas
       *[mixed] o adversário fica sem jogadas seguras primeiro
    }, e você vence em { $threat }, se não antes.
follow_up_line = Jogue { $move } e responda sempre na mesma coluna{ $count ->
        [0] {""}
       *[other] {" "}(mas se o adversário ocupar { $loose }, ocupe outra dessas casas)
    }: as fileiras { $rows ->
        [odd] ímpares
       *[even] pares
    } acima das peças dele são suas, e ele não consegue impedir a sua linha de { $from } a { $to }.
follow_up_draw = Jogue { $move } e responda sempre na mesma coluna{ $count ->
        [0] {""}
       *[other] {" "}(mas se o adversário ocupar { $loose }, ocupe outra dessas casas)
    }: assim o adversário nunca completa uma linha.
closes_column = Jogue { $move } para fechar uma coluna: você venceria em { $threat }, então o adversário não pode jogar embaixo, em { $below }, sem perder.
parity_threat = Jogue { $move } para criar uma ameaça em { $threat }: { $rows ->
        [odd] ela fica numa fileira ímpar, e quando o tabuleiro enche as fileiras ímpares costumam sobrar para você, que joga primeiro.
       *[even] ela fica numa fileira par, e quando o tabuleiro enche as fileiras pares costumam sobrar para você, que joga em segundo.
    }
undercuts_threat = Jogue { $move } para criar uma ameaça em { $threat }, logo abaixo da do adversário em { $above }: a ameaça mais baixa entra em jogo primeiro.
sets_threat = Jogue { $move } para deixar uma ameaça para mais tarde: só faltará { $threat } para você completar uma linha.
stops_threat = Ocupe { $move } antes do adversário: com essa casa, só faltaria { $threat } para ele completar uma linha.
waiting_move = Espere com { $move } e não toque em { $below }: o adversário venceria logo acima, em { $threat }.
keeps_threat = Jogue { $move } e deixe { $below } para o adversário: se você ocupar essa casa, ele poderá bloquear a sua ameaça em { $threat }.
avoids_forced_loss = { $place ->
        [here] Ocupe { $move } agora: se você jogar { $other }, o adversário ocupa { $reply } e força a vitória em { $moves } jogadas.
       *[elsewhere] Jogue { $move } em vez de { $other }, pois aí o adversário joga { $reply } e força a vitória em { $moves } jogadas.
    }
avoids_giving_cell = Jogue { $move } em vez de { $other }, que deixaria o adversário jogar em cima, em { $above }, e criar uma ameaça em { $threat }.
avoids_worse_move = Jogue { $move } em vez de { $other }, que { $cost ->
        [win] deixa a vitória escapar
       *[loss] perde a longo prazo
    } se o adversário jogar bem.
builds_line = Jogue { $move } para se ligar a { $discs }, { $shape ->
        [row] numa fileira onde ainda cabe uma linha sua.
        [column] numa coluna onde ainda cabe uma linha sua.
        [diagonal] numa diagonal onde ainda cabe uma linha sua.
       *[several] de modo que as suas linhas cresçam em mais de uma direção.
    }
spoils_line = { $count ->
        [1] Jogue { $move } para tirar espaço da peça adversária em { $discs }: sobram menos maneiras de ela formar uma linha.
       *[other] Jogue { $move } para atrapalhar o adversário: isso corta { $shape ->
                [row] a fileira
                [column] a coluna
                [diagonal] a diagonal
               *[several] as linhas
            } que ele estava montando com { $discs }.
    }
builds_and_spoils = Jogue { $move }, que faz duas coisas: liga-se a { $mine } e atrapalha o jogo do adversário com { $theirs }.
centre = Tome o centro com { $move }: passam mais linhas pelo meio do tabuleiro do que pelas laterais.
most_lines = Jogue { $move }: essa casa está em { $count ->
        [one] uma linha
       *[other] { $count } linhas
    } que você ainda pode completar, e nenhuma outra jogada está em mais.
only_legal_move = Jogue { $move }, a única jogada que resta.
only_safe_move = Jogue { $move }, a única jogada segura: em qualquer outro lugar, o adversário vence em cima da sua peça.
last_try = Jogue { $move } e torça por um descuido: o adversário pode vencer com { $reply }, mas precisa perceber isso.
no_safe_move = Já não há jogada segura: depois de { $move }, o adversário pode vencer em { $wins }.
no_lines_left = Jogue { $move }: depois disso ninguém tem espaço para uma linha, e a partida terminará empatada.
quiet = Jogue { $move }, uma jogada calma que passa a vez ao adversário.

## Reasons for a hint where a line loses, and where discs can be popped

forces_line = { $moves ->
        [1] Jogue { $move }, e o adversário fica sem jogada segura: ele tem de completar uma linha, por exemplo em { $last }.
       *[other] Jogue { $move } para forçar a vitória em { $moves } jogadas: o adversário fica sem jogadas seguras e tem de completar uma linha, por exemplo em { $last }.
    }
avoids_line = Jogue { $move } e não toque em { $cells }: uma peça sua ali completaria uma linha e você perderia.
forbids_cell = Jogue { $move } para fechar uma coluna: o adversário não pode tocar em { $above }, logo acima, sem completar uma linha.
limits_safe_moves = Jogue { $move }, que deixa ao adversário { $count ->
        [1] uma única jogada segura
       *[other] só { $count } jogadas seguras
    }, em { $safe }.
fewest_lines = Jogue { $move } para manter as suas peças separadas: a casa { $count ->
        [0] não está em nenhuma linha
        [1] só está em uma linha
       *[other] está em { $count } linhas
    } que você ainda poderia completar, e nenhuma jogada segura está em menos.
must_complete_line = Qualquer jogada completa uma linha sua, então { $move } não é pior que as outras.
pop_wins = Retire a sua peça com { $move }: a coluna desce e completa a sua linha de { $from } a { $to }.
pop_defends = Retire a sua peça com { $move }: a coluna desce, e o adversário já não pode vencer com { $wins }.
threatens_pop = Jogue { $move }, e você ameaça vencer retirando uma peça, com { $pops }.
pop_shifts = Retire a sua peça com { $move }{ $count ->
        [0] , e a coluna fica vazia.
        [1] , e a peça de cima desce uma fileira.
       *[other] , e as { $count } peças de cima descem uma fileira.
    }

## Reasons against a reviewed move. $voice says who made it: the reader (you), their opponent, or with no reader, neutral

missed_win = { $voice ->
        [you] Você tinha a vitória em { $wins }, e { $move } a deixou passar.
        [opponent] O seu adversário tinha a vitória em { $wins }, e a deixou passar com { $move }.
       *[neutral] Havia vitória em { $wins }, e { $move } a deixou passar.
    }
missed_block = { $voice ->
        [you] O seu adversário estava prestes a vencer em { $wins }, e { $move } não impede isso.
        [opponent] Você estava prestes a vencer em { $wins }, e a jogada { $move } do seu adversário não impede isso.
       *[neutral] O adversário estava prestes a vencer em { $wins }, e { $move } não impede isso.
    }
played_under_threat = { $voice ->
        [you] Jogar { $move } deixa o seu adversário vencer logo acima, em { $above }.
        [opponent] A jogada { $move } do seu adversário deixa você vencer logo acima, em { $above }.
       *[neutral] Jogar { $move } deixa o adversário vencer logo acima, em { $above }.
    }
allowed_double_threat = Depois de { $move }, { $voice ->
        [you] o seu adversário
        [opponent] você
       *[neutral] o adversário
    } pode jogar { $reply } e ameaçar { $wins } de uma vez, e só dá para bloquear uma casa.
allowed_stacked_threat = { $voice ->
        [you] Depois de { $move }, o seu adversário pode jogar { $reply } e empilhar duas ameaças: se você bloquear em { $lower }, ele vence em cima, em { $upper }.
        [opponent] Depois de { $move }, você pode jogar { $reply } e empilhar duas ameaças: se o seu adversário bloquear em { $lower }, você vence em cima, em { $upper }.
       *[neutral] Depois de { $move }, o adversário pode jogar { $reply } e empilhar duas ameaças: bloquear em { $lower } o deixa vencer em cima, em { $upper }.
    }
allowed_forced_win = Depois de { $move }, { $voice ->
        [you] o seu adversário
        [opponent] você
       *[neutral] o adversário
    } pode forçar a vitória em { $moves } jogadas, começando por { $reply } e terminando em { $last }.
missed_double_threat = { $voice ->
        [you] Em vez de { $move }, você teria vencido com { $better }, que ameaça { $wins } de uma vez.
        [opponent] Em vez de { $move }, o seu adversário teria vencido com { $better }, que ameaça { $wins } de uma vez.
       *[neutral] Em vez de { $move }, { $better } teria vencido ao ameaçar { $wins } de uma vez.
    }
missed_forced_win = { $voice ->
        [you] Em vez de { $move }, você teria forçado a vitória em { $moves } jogadas com { $better }.
        [opponent] Em vez de { $move }, o seu adversário teria forçado a vitória em { $moves } jogadas com { $better }.
       *[neutral] Em vez de { $move }, { $better } teria forçado a vitória em { $moves } jogadas.
    }
allowed_follow_up = { $voice ->
        [you] Depois de { $move }, o seu adversário pode jogar { $reply } e apenas responder às suas jogadas, até o tabuleiro encher e { $threat } sobrar para ele.
        [opponent] Depois de { $move }, você pode jogar { $reply } e apenas responder a cada jogada, até o tabuleiro encher e { $threat } sobrar para você.
       *[neutral] Depois de { $move }, o adversário pode jogar { $reply } e apenas responder a cada jogada, até o tabuleiro encher e { $threat } sobrar para ele.
    }
allowed_threat = { $voice ->
        [you] Depois de { $move }, o seu adversário pode jogar { $reply } e criar uma ameaça duradoura em { $threat }.
        [opponent] Depois de { $move }, você pode jogar { $reply } e criar uma ameaça duradoura em { $threat }.
       *[neutral] Depois de { $move }, o adversário pode jogar { $reply } e criar uma ameaça em { $threat }{ $rows ->
                [odd] , numa fileira ímpar, que costuma sobrar para o primeiro jogador.
                [even] , numa fileira par, que costuma sobrar para o segundo jogador.
               *[mixed] .
            }
    }
wasted_threat = { $voice ->
        [you] Jogar { $move } desperdiça a sua ameaça: o seu adversário não podia entrar nessa coluna, e agora basta bloquear em { $threat }.
        [opponent] Com { $move }, o seu adversário desperdiça uma ameaça: você não podia entrar nessa coluna, e agora basta bloquear em { $threat }.
       *[neutral] Jogar { $move } desperdiça uma ameaça: o adversário não podia entrar nessa coluna, e agora basta bloquear em { $threat }.
    }
idle_threat = { $voice ->
        [you] Jogar { $move } cria uma ameaça, mas o seu adversário simplesmente a bloqueia em { $reply }.
        [opponent] Com { $move }, o seu adversário cria uma ameaça, mas basta você bloquear em { $reply }.
       *[neutral] Jogar { $move } cria uma ameaça, mas o adversário simplesmente a bloqueia em { $reply }.
    }
gave_cell = { $voice ->
        [you] Jogar { $move } libera { $reply }, logo acima, justamente a casa que o seu adversário quer.
        [opponent] Com { $move }, o seu adversário libera { $reply }, logo acima, justamente a casa que você quer.
       *[neutral] Jogar { $move } libera { $reply }, logo acima, justamente a casa que o adversário quer.
    }
missed_threat = { $voice ->
        [you] Em vez de { $move }, você teria criado uma ameaça duradoura em { $threat } com { $better }.
        [opponent] Em vez de { $move }, o seu adversário teria criado uma ameaça duradoura em { $threat } com { $better }.
       *[neutral] Em vez de { $move }, { $better } teria criado uma ameaça duradoura em { $threat }.
    }
left_line = { $voice ->
        [you] Jogar { $move } deixa o seu adversário livre para construir sobre { $discs }, enquanto { $better } teria atrapalhado.
        [opponent] Com { $move }, o seu adversário deixa você livre para construir sobre { $discs }, enquanto { $better } teria atrapalhado.
       *[neutral] Jogar { $move } deixa o adversário livre para construir sobre { $discs }, enquanto { $better } teria atrapalhado.
    }
fewer_lines = Das linhas que { $voice ->
        [you] você ainda podia completar
        [opponent] o seu adversário ainda podia completar
       *[neutral] ainda podiam ser completadas
    }, { $better } está em { $most } e { $move } { $count ->
        [0] em nenhuma
       *[other] só em { $count }
    }.
lost_win = Com jogo perfeito, { $voice ->
        [you] a sua partida
        [opponent] a partida do seu adversário
       *[neutral] a partida
    } estava ganha antes de { $move }, e depois { $now ->
        [loss] está perdida
        [draw] é um empate
       *[unknown] já não está
    }{ $horizon ->
        [far] , embora isso só apareça muito mais adiante.
       *[near] .
    }
lost_draw = Com jogo perfeito, dava para segurar { $voice ->
        [you] a sua partida
        [opponent] a partida do seu adversário
       *[neutral] a partida
    } antes de { $move }, e depois ela está perdida{ $horizon ->
        [far] , embora isso só apareça muito mais adiante.
       *[near] .
    }
weaker = { $basis ->
        [proof] Com jogo perfeito, { $better } dá melhor resultado que
       *[chances] Nada está provado, mas { $better } parece mais promissor que
    } { $voice ->
        [you] a sua jogada { $move }
        [opponent] a jogada { $move } do seu adversário
       *[neutral] { $move }
    }.
completed_line = { $voice ->
        [you] A sua jogada { $move }
        [opponent] A jogada { $move } do seu adversário
       *[neutral] Jogar { $move }
    } completa uma linha e por isso perde, enquanto { $better } era segura.
allowed_zugzwang = { $voice ->
        [you] Depois de { $move }, o seu adversário pode jogar { $reply }, e então qualquer jogada sua completa uma linha.
        [opponent] Depois de { $move }, você pode jogar { $reply }, e então qualquer jogada do seu adversário completa uma linha.
       *[neutral] Depois de { $move }, o adversário pode jogar { $reply }, e então qualquer resposta completa uma linha.
    }
missed_zugzwang = Em vez de { $move }, { $better } teria deixado { $voice ->
        [you] o seu adversário
        [opponent] você
       *[neutral] o adversário
    } só com jogadas que completam uma linha.
pop_gave_win = Com { $move } a coluna desce, e isso dá { $voice ->
        [you] ao seu adversário
        [opponent] a você
       *[neutral] ao adversário
    } { $count ->
        [0] uma linha
       *[other] a vitória com { $wins }
    }.

## A hint's first step, which names no cell

nudge_win = Você pode vencer agora mesmo.
nudge_block = O adversário está prestes a vencer.
nudge_fork = Procure uma jogada que crie duas ameaças de uma vez.
nudge_stack = Procure um jeito de ter duas ameaças, uma logo acima da outra.
nudge_zugzwang = O adversário está ficando sem jogadas seguras.
nudge_forced_win = Você pode forçar a vitória em { $moves } jogadas.
nudge_force = Procure uma ameaça a que o adversário tenha de responder.
nudge_stop_fork = O adversário está preparando uma armadilha com duas ameaças.
nudge_prepare = Prepare-se para criar duas ameaças de uma vez.
nudge_plan = Pense em quem fica com cada casa à medida que o tabuleiro enche.
nudge_threat = Procure uma ameaça que ainda não possa ser bloqueada.
nudge_wait = Há uma coluna em que é melhor não mexer.
nudge_careful = Cuidado: aqui há uma jogada que parece boa, mas tem um porém.
nudge_spoil = Veja o que o adversário está montando e entre no caminho.
nudge_build = Procure uma casa que combine com as suas peças.
nudge_both = Procure uma casa que ajude você e atrapalhe o adversário.
nudge_room = Procure uma casa por onde passem muitas linhas.
nudge_no_choice = Aqui você não tem escolha.
nudge_one_safe = Aqui só há uma jogada segura.
nudge_last_try = Já não dá para parar tudo, então obrigue o adversário a encontrar a vitória.
nudge_lost = Você ficou sem jogadas seguras.
nudge_quiet = Aqui basta uma jogada calma.
nudge_avoid_line = Cuidado: alguma casa aqui completaria uma linha sua.
nudge_forbid = Procure liberar uma casa em que o adversário não possa tocar.
nudge_keep_apart = Procure uma casa por onde passem poucas das suas linhas.
nudge_pop = Pense no que aconteceria ao retirar uma peça.

## The second and third steps

look_own = Olhe para { $count ->
        [one] a sua peça
       *[other] as suas peças
    } em { $cells }.
look_theirs = Olhe para { $count ->
        [one] a peça
       *[other] as peças
    } do adversário em { $cells }.
look_threat = Pense em quem vai ficar com { $cells }.
look_tempting = Antes de jogar { $cells }, pense na resposta do adversário.
look_choice = { $count ->
        [one] Só resta { $cells }.
       *[other] Escolha entre { $cells }.
    }
step_move = Jogue { $move }.

## What is proven about a hint. $moves counts the winner's

outlook_win_now = Isso vence a partida.
outlook_win = Com o melhor jogo você vence em { $moves } jogadas, contando esta.
outlook_only_win = Nenhuma outra jogada vence, e com o melhor jogo são { $moves } jogadas, contando esta.
outlook_some_win = Está provado que esta jogada vence, mas ainda não em quanto tempo.
outlook_draw = Com o melhor jogo, a partida termina empatada.
outlook_only_draw = Esta é a única jogada que segura o empate.
outlook_no_loss = Está provado que esta jogada não perde, mas não que exista uma vitória.
outlook_loss = { $moves ->
        [one] O adversário pode vencer na próxima jogada, jogue você o que jogar.
       *[other] Com jogo perfeito o adversário vence em { $moves } jogadas, e nenhuma jogada resiste mais do que esta.
    }
outlook_loss_now = Isso perde a partida, como qualquer jogada.
outlook_claim_draw = Em vez disso, você pode reivindicar o empate, e não se conhece jogada melhor.
outlook_some_loss = Com jogo perfeito o adversário vence, e esta parece a defesa mais longa, embora isso não esteja provado.
outlook_move_loses = Esta jogada perde contra um jogo perfeito, mas nenhuma melhor foi encontrada a tempo.
outlook_unknown = Não está provado quem vence, então este é o melhor palpite no tempo disponível.

## A review's summary. $ply counts both players' moves, and $voice says whom the sentence is about

summary_empty = { $voice ->
        [you] A sua partida não tem jogadas para analisar.
       *[neutral] Não há jogadas para analisar.
    }
summary_won = { $voice ->
        [you] Você venceu na jogada { $ply }.
        [opponent] O seu adversário venceu na jogada { $ply }.
       *[neutral] O { $player ->
                [first] primeiro
               *[second] segundo
            } jogador venceu na jogada { $ply }.
    }
summary_drawn = { $voice ->
        [you] A sua
       *[neutral] A
    } partida terminou empatada na jogada { $ply }.
summary_unfinished = { $voice ->
        [you] A sua
       *[neutral] A
    } partida continua depois da jogada { $ply }.
summary_error = O momento decisivo foi a jogada { $ply }, quando { $voice ->
        [you] você
        [opponent] o seu adversário
       *[neutral] o { $player ->
                [first] primeiro
               *[second] segundo
            } jogador
    } escolheu { $move } e { $better } era melhor.
summary_last_chance = { $voice ->
        [you] A sua última chance
        [opponent] A última chance do seu adversário
       *[neutral] A última chance do { $player ->
                [first] primeiro
               *[second] segundo
            } jogador
    } foi na jogada { $ply }, com { $better } em vez de { $move }.
summary_slide = A partida se decidiu num pequeno deslize, quando { $voice ->
        [you] você
        [opponent] o seu adversário
       *[neutral] o { $player ->
                [first] primeiro
               *[second] segundo
            } jogador
    } escolheu { $move } na jogada { $ply }.
summary_clean = { $voice ->
        [you] A análise não encontra erros seus nem do seu adversário.
       *[neutral] A análise não encontra erros de nenhum dos lados.
    }
summary_mistakes = O primeiro jogador { $first ->
        [0] não cometeu erros
        [one] cometeu 1 erro
       *[other] cometeu { $first } erros
    }, e o segundo jogador { $second ->
        [0] não cometeu erros
        [one] cometeu 1 erro
       *[other] cometeu { $second } erros
    }.
summary_your_mistakes = Você { $yours ->
        [0] não cometeu erros
        [one] cometeu 1 erro
       *[other] cometeu { $yours } erros
    }, e o seu adversário { $theirs ->
        [0] não cometeu erros
        [one] cometeu 1 erro
       *[other] cometeu { $theirs } erros
    }.

## A report's habits, each with what to do about it. $count is the number of moves, and at least 2

habit_missed_win = Você deixou passar uma jogada vencedora { $count } vezes. Comece cada turno procurando uma jogada que complete a sua linha.
habit_missed_block = Você deixou de bloquear uma vitória do adversário { $count } vezes. Depois de cada jogada dele, percorra a fileira, a coluna e as duas diagonais da peça nova.
habit_played_under_threat = Você jogou logo abaixo de uma ameaça { $count } vezes. Antes de soltar uma peça, veja o que o adversário faria com a casa de cima.
habit_allowed_double_threat = Você deixou o adversário criar uma ameaça dupla { $count } vezes. Antes de jogar, teste a próxima peça dele em cada lugar, e impeça a que ameaçaria duas vezes.
habit_allowed_stacked_threat = Você deixou o adversário empilhar duas ameaças { $count } vezes. Vigie as colunas em que duas linhas dele precisam de casas uma sobre a outra, e corte uma linha a tempo.
habit_allowed_forced_win = Você deixou o adversário forçar a vitória { $count } vezes. Antes de jogar, siga cada ameaça possível e o seu bloqueio, e veja aonde isso leva.
habit_missed_double_threat = Você deixou passar uma ameaça dupla { $count } vezes. A cada turno, procure uma jogada que lhe deixe duas formas de vencer.
habit_missed_forced_win = Você deixou passar uma vitória forçada { $count } vezes. Olhe primeiro as jogadas que deixam pouca escolha ao adversário, e siga-as até o fim.
habit_allowed_follow_up = Você deixou o adversário vencer apenas respondendo às suas jogadas { $count } vezes. Quando ele tiver uma ameaça, conte as casas livres para ver quem terá de jogar embaixo dela.
habit_allowed_threat = Você deixou o adversário criar uma ameaça duradoura { $count } vezes. Corte as linhas dele enquanto ainda faltam duas peças.
habit_wasted_threat = Você jogou embaixo da sua própria ameaça { $count } vezes. Deixe essa casa para o adversário, que não pode ocupá-la sem perder.
habit_idle_threat = Você criou uma ameaça que bastava bloquear { $count } vezes. Guarde a ameaça até que o bloqueio lhe sirva para algo.
habit_gave_cell = Você liberou justamente a casa que o adversário queria { $count } vezes. Antes de soltar uma peça, pense a quem ajuda a casa de cima.
habit_missed_threat = Você deixou passar uma ameaça duradoura { $count } vezes. Procure linhas cuja última casa ainda não pode ser jogada, pois também ainda não pode ser bloqueada.
habit_left_line = Você deixou o adversário construir uma linha à vontade { $count } vezes. Prefira as casas que também atrapalham as peças dele.
habit_completed_line = Você completou uma linha tendo uma jogada segura { $count } vezes. Antes de jogar numa casa, percorra a fileira, a coluna e as duas diagonais dela.
habit_allowed_zugzwang = Você deixou o adversário tirar a sua última jogada segura { $count } vezes. Perto do fim, conte as jogadas seguras que restam a cada lado.
habit_missed_zugzwang = Você podia ter deixado o adversário sem jogada segura { $count } vezes. Quando restarem poucas a ele, procure uma jogada que tire a última.
habit_pop_gave_win = Ao retirar uma peça, você deu a vitória ao adversário { $count } vezes. Antes de retirar, veja onde vai cair cada peça dele nessa coluna.
