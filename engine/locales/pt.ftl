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

## Reasons against a reviewed move, which may be either player's

missed_win = Havia vitória em { $wins }, e { $move } a deixou passar.
missed_block = O adversário estava prestes a vencer em { $wins }, e { $move } não impede isso.
played_under_threat = Jogar { $move } deixa o adversário vencer logo acima, em { $above }.
allowed_double_threat = Depois de { $move }, o adversário pode jogar { $reply } e ameaçar { $wins } de uma vez, e só dá para bloquear uma casa.
allowed_stacked_threat = Depois de { $move }, o adversário pode jogar { $reply } e empilhar duas ameaças: bloquear em { $lower } o deixa vencer em cima, em { $upper }.
allowed_forced_win = Depois de { $move }, o adversário pode forçar a vitória em { $moves } jogadas, começando por { $reply } e terminando em { $last }.
missed_double_threat = Em vez de { $move }, { $better } teria vencido ao ameaçar { $wins } de uma vez.
missed_forced_win = Em vez de { $move }, { $better } teria forçado a vitória em { $moves } jogadas.
allowed_follow_up = Depois de { $move }, o adversário pode jogar { $reply } e apenas responder a cada jogada, até o tabuleiro encher e { $threat } sobrar para ele.
allowed_threat = Depois de { $move }, o adversário pode jogar { $reply } e criar uma ameaça em { $threat }{ $rows ->
        [odd] , numa fileira ímpar, que costuma sobrar para o primeiro jogador.
        [even] , numa fileira par, que costuma sobrar para o segundo jogador.
       *[mixed] .
    }
wasted_threat = Jogar { $move } desperdiça uma ameaça: o adversário não podia entrar nessa coluna, e agora basta bloquear em { $threat }.
idle_threat = Jogar { $move } cria uma ameaça, mas o adversário simplesmente a bloqueia em { $reply }.
gave_cell = Jogar { $move } libera { $reply }, logo acima, e nenhuma jogada serve melhor ao adversário.
missed_threat = Em vez de { $move }, { $better } teria criado uma ameaça duradoura em { $threat }.
left_line = Jogar { $move } deixa o adversário livre para construir sobre { $discs }, enquanto { $better } teria atrapalhado.
fewer_lines = Das linhas que ainda podiam ser completadas, { $better } está em { $most } e { $move } { $count ->
        [0] em nenhuma
       *[other] só em { $count }
    }.
lost_win = Com jogo perfeito, a partida estava ganha antes de { $move }, e depois { $now ->
        [loss] está perdida
        [draw] é um empate
       *[unknown] já não está
    }.
lost_draw = Com jogo perfeito, dava para segurar a partida antes de { $move }, e depois ela está perdida.
weaker = { $basis ->
        [proof] Com jogo perfeito, { $better } dá melhor resultado que { $move }.
       *[chances] Nada está provado, mas { $better } parece mais promissor que { $move }.
    }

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
nudge_last_try = Já não dá para parar tudo, então obrigue o adversário a encontrar a vitória.
nudge_lost = Você ficou sem jogadas seguras.
nudge_quiet = Aqui basta uma jogada calma.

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
outlook_some_loss = Com jogo perfeito o adversário vence, e esta parece a defesa mais longa, embora isso não esteja provado.
outlook_move_loses = Esta jogada perde contra um jogo perfeito, mas nenhuma melhor foi encontrada a tempo.
outlook_unknown = Não está provado quem vence, então este é o melhor palpite no tempo disponível.

## A review's summary. $ply counts both players' moves

summary_empty = Não há jogadas para analisar.
summary_won = O { $player ->
        [first] primeiro
       *[second] segundo
    } jogador venceu na jogada { $ply }.
summary_drawn = A partida terminou empatada na jogada { $ply }.
summary_unfinished = A partida continua depois da jogada { $ply }.
summary_error = O momento decisivo foi a jogada { $ply }, quando o { $player ->
        [first] primeiro
       *[second] segundo
    } jogador escolheu { $move } e { $better } era melhor.
summary_last_chance = A última chance do { $player ->
        [first] primeiro
       *[second] segundo
    } jogador foi na jogada { $ply }, com { $better } em vez de { $move }.
summary_slide = As chances do { $player ->
        [first] primeiro
       *[second] segundo
    } jogador caíram mais na jogada { $ply }, com { $move }.
summary_clean = A análise não encontra erros de nenhum dos lados.
summary_mistakes = O primeiro jogador { $first ->
        [0] não cometeu erros
        [one] cometeu um erro
       *[other] cometeu { $first } erros
    }, e o segundo { $second ->
        [0] não cometeu nenhum
        [one] cometeu um
       *[other] cometeu { $second }
    }.
