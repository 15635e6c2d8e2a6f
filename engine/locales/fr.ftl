### The coach's sentences in French, translated from en.ftl by a language model.

## Lists, which grow two parts at a time

list_comma = { $head }, { $last }
list_and = { $head } et { $last }
list_or = { $head } ou { $last }
list_then = { $head } ; { $last }
list_sentences = { $head } { $last }

## Reasons for a hint, spoken to the player who is to move

wins = Jouez { $move } : ce coup complète votre ligne de { $from } à { $to }.
blocks = Bloquez en { $move }, où votre adversaire est sur le point de compléter une ligne.
double_threat = Jouez { $move } pour créer deux menaces à la fois : vous pourrez gagner en { $wins }, et votre adversaire ne peut en bloquer qu’une.
stacked_threat = Jouez { $move } pour superposer deux menaces : votre adversaire doit bloquer en { $lower }, ce qui vous fait gagner juste au-dessus, en { $upper }.
zugzwang = Jouez { $move }, et votre adversaire n’a plus de coup sûr mais doit jouer quand même (zugzwang) : vous gagnez alors au-dessus de son pion, en { $wins }.
forced_win = Vous pouvez forcer le gain : { $play } ; { $told ->
        [part] et ainsi de suite, jusqu’à ce que { $last } complète votre ligne.
       *[all] puis { $last } complète votre ligne.
    }
line_blocked = jouez { $move }, et l’adversaire doit bloquer en { $reply }
line_answered = jouez { $move }, et sa meilleure défense est { $reply }
line_forked = jouez { $move } avec deux menaces, dont une seule peut être bloquée, disons { $reply }
open_three = Avec { $move }, vous avez un trois ouvert : trois pions alignés dont les deux bouts, { $ends }, sont jouables.
open_two = Avec { $move } et { $disc }, vous avez un deux ouvert : un pion de plus en aligne trois avec les deux bouts libres, et il est alors trop tard pour bloquer.
forces_reply = Jouez { $move } pour occuper votre adversaire : ce coup menace de gagner en { $win }, ce qui l’oblige à y bloquer.
stops_double_threat = { $place ->
        [here] Prenez { $move } d’abord, sinon votre adversaire y joue et crée deux menaces à la fois.
       *[elsewhere] Jouez { $move } pour déjouer un piège : votre adversaire allait créer deux menaces à la fois en jouant { $forks }.
    }
blocks_open_two = Jouez { $move } pour fermer le deux ouvert en { $discs }, avant qu’il ne devienne trois pions alignés aux deux bouts libres.
prepares_double_threat = Jouez { $move } pour tendre un piège : si l’on ne vous en empêche pas, { $forks } créera ensuite deux menaces à la fois.
follow_up = Jouez { $move }, puis répondez toujours dans la même colonne{ $count ->
        [0] {""}
       *[other] {" "}(mais si l’adversaire prend { $loose }, prenez une autre de ces cases)
    } : { $rows ->
        [even] les rangées paires au-dessus de ses pions sont à vous
        [odd] les rangées impaires au-dessus de ses pions sont à vous
       *[mixed] l’adversaire manque de coups sûrs avant vous
    }, et vous gagnez en { $threat }, sinon plus tôt.
follow_up_line = Jouez { $move }, puis répondez toujours dans la même colonne{ $count ->
        [0] {""}
       *[other] {" "}(mais si l’adversaire prend { $loose }, prenez une autre de ces cases)
    } : les rangées { $rows ->
        [odd] impaires
       *[even] paires
    } au-dessus de ses pions sont à vous, et rien n’arrête votre ligne de { $from } à { $to }.
follow_up_draw = Jouez { $move }, puis répondez toujours dans la même colonne{ $count ->
        [0] {""}
       *[other] {" "}(mais si l’adversaire prend { $loose }, prenez une autre de ces cases)
    } : ainsi votre adversaire ne pourra jamais compléter de ligne.
closes_column = Jouez { $move } pour fermer une colonne : vous gagneriez en { $threat }, donc votre adversaire ne peut pas jouer dessous, en { $below }, sans perdre.
parity_threat = Jouez { $move } pour poser une menace en { $threat } : { $rows ->
        [odd] elle est sur une rangée impaire, et quand la grille se remplit, les rangées impaires vous reviennent souvent, à vous qui jouez en premier.
       *[even] elle est sur une rangée paire, et quand la grille se remplit, les rangées paires vous reviennent souvent, à vous qui jouez en second.
    }
undercuts_threat = Jouez { $move } pour poser une menace en { $threat }, juste sous celle de votre adversaire en { $above } : la menace la plus basse entre en jeu la première.
sets_threat = Jouez { $move } pour poser une menace à plus long terme : il ne vous manquera que { $threat } pour compléter une ligne.
stops_threat = Prenez { $move } avant votre adversaire : avec cette case, il ne lui manquerait que { $threat } pour compléter une ligne.
waiting_move = Temporisez avec { $move }, et ne touchez pas à { $below } : votre adversaire gagnerait juste au-dessus, en { $threat }.
keeps_threat = Jouez { $move }, et laissez { $below } à votre adversaire : si vous y jouez, votre menace en { $threat } pourra être bloquée.
avoids_forced_loss = { $place ->
        [here] Prenez { $move } maintenant : si vous jouez { $other }, votre adversaire prend { $reply } et force le gain en { $moves } coups.
       *[elsewhere] Jouez { $move } plutôt que { $other }, après quoi votre adversaire joue { $reply } et force le gain en { $moves } coups.
    }
avoids_giving_cell = Jouez { $move } plutôt que { $other }, qui laisserait votre adversaire jouer au-dessus, en { $above }, et poser une menace en { $threat }.
avoids_worse_move = Jouez { $move } plutôt que { $other }, qui { $cost ->
        [win] laisse échapper le gain
       *[loss] perd à la longue
    } si votre adversaire joue bien.
builds_line = Jouez { $move } pour rejoindre { $discs }, { $shape ->
        [row] sur une rangée où il vous reste la place d’une ligne.
        [column] dans une colonne où il vous reste la place d’une ligne.
        [diagonal] sur une diagonale où il vous reste la place d’une ligne.
       *[several] afin que vos lignes grandissent dans plusieurs directions.
    }
spoils_line = { $count ->
        [1] Jouez { $move } pour serrer le pion adverse en { $discs } : il lui reste moins de façons de former une ligne.
       *[other] Jouez { $move } pour gêner votre adversaire : ce coup coupe { $shape ->
                [row] la rangée
                [column] la colonne
                [diagonal] la diagonale
               *[several] les lignes
            } en construction avec { $discs }.
    }
builds_and_spoils = Jouez { $move }, qui fait coup double : il rejoint { $mine } et gêne le jeu adverse autour de { $theirs }.
centre = Prenez le centre avec { $move } : plus de lignes passent par le milieu de la grille que par ses côtés.
most_lines = Jouez { $move } : cette case est sur { $count ->
        [one] une ligne
       *[other] { $count } lignes
    } que vous pouvez encore compléter, et aucun autre coup n’en touche davantage.
only_legal_move = Jouez { $move }, le seul coup qui reste.
only_safe_move = Jouez { $move }, le seul coup sûr : partout ailleurs, votre adversaire gagne au-dessus de votre pion.
last_try = Jouez { $move } et espérez une inattention : votre adversaire peut gagner avec { $reply }, mais doit encore le voir.
no_safe_move = Plus aucun coup n’est sûr : après { $move }, votre adversaire peut gagner en { $wins }.
no_lines_left = Jouez { $move } : ensuite, personne n’a plus la place d’une ligne, et la partie sera nulle.
quiet = Jouez { $move }, un coup calme qui passe la main à votre adversaire.

## Reasons against a reviewed move, which may be either player's

missed_win = Il y avait un gain en { $wins }, et { $move } l’a laissé passer.
missed_block = L’adversaire était sur le point de gagner en { $wins }, et { $move } ne l’en empêche pas.
played_under_threat = Jouer { $move } laisse l’adversaire gagner juste au-dessus, en { $above }.
allowed_double_threat = Après { $move }, l’adversaire peut jouer { $reply } et menacer { $wins } à la fois, et une seule case peut être bloquée.
allowed_stacked_threat = Après { $move }, l’adversaire peut jouer { $reply } et superposer deux menaces : bloquer en { $lower } lui donne le gain au-dessus, en { $upper }.
allowed_forced_win = Après { $move }, l’adversaire peut forcer le gain en { $moves } coups, en commençant par { $reply } et en finissant en { $last }.
missed_double_threat = Au lieu de { $move }, { $better } aurait gagné en menaçant { $wins } à la fois.
missed_forced_win = Au lieu de { $move }, { $better } aurait forcé le gain en { $moves } coups.
allowed_follow_up = Après { $move }, l’adversaire peut jouer { $reply } puis se contenter de répondre à chaque coup, jusqu’à ce que la grille se remplisse et que { $threat } lui revienne.
allowed_threat = Après { $move }, l’adversaire peut jouer { $reply } et poser une menace en { $threat }{ $rows ->
        [odd] , sur une rangée impaire, qui revient souvent au premier joueur.
        [even] , sur une rangée paire, qui revient souvent au second joueur.
       *[mixed] .
    }
wasted_threat = Jouer { $move } gâche une menace : l’adversaire devait éviter cette colonne, et n’a plus qu’à bloquer en { $threat }.
idle_threat = Jouer { $move } crée une menace, mais l’adversaire la bloque tout simplement en { $reply }.
gave_cell = Jouer { $move } ouvre { $reply } juste au-dessus, et aucun coup ne convient mieux à l’adversaire.
missed_threat = Au lieu de { $move }, { $better } aurait posé une menace durable en { $threat }.
left_line = Jouer { $move } laisse l’adversaire libre de construire sur { $discs }, alors que { $better } aurait fait obstacle.
fewer_lines = Parmi les lignes encore réalisables, { $better } en touche { $most } et { $move } { $count ->
        [0] aucune
       *[other] seulement { $count }
    }.
lost_win = Avec un jeu parfait, la partie était gagnée avant { $move }, et ensuite elle { $now ->
        [loss] est perdue
        [draw] est nulle
       *[unknown] ne l’est plus
    }.
lost_draw = Avec un jeu parfait, la partie pouvait être tenue avant { $move }, et ensuite elle est perdue.
weaker = { $basis ->
        [proof] Avec un jeu parfait, { $better } fait mieux que { $move }.
       *[chances] Rien n’est prouvé, mais { $better } semble plus prometteur que { $move }.
    }

## A hint's first step, which names no cell

nudge_win = Vous pouvez gagner tout de suite.
nudge_block = Votre adversaire est sur le point de gagner.
nudge_fork = Cherchez un coup qui crée deux menaces à la fois.
nudge_stack = Cherchez à obtenir deux menaces, l’une juste au-dessus de l’autre.
nudge_zugzwang = Votre adversaire va manquer de coups sûrs.
nudge_forced_win = Vous pouvez forcer le gain en { $moves } coups.
nudge_force = Cherchez une menace à laquelle votre adversaire doit répondre.
nudge_stop_fork = Votre adversaire prépare un piège à deux menaces.
nudge_prepare = Préparez-vous à créer deux menaces à la fois.
nudge_plan = Demandez-vous à qui reviendra chaque case quand la grille se remplira.
nudge_threat = Cherchez une menace qu’on ne peut pas encore bloquer.
nudge_wait = Il y a une colonne à laquelle il vaut mieux ne pas toucher.
nudge_careful = Attention : un coup qui paraît bon ici cache un défaut.
nudge_spoil = Regardez ce que construit votre adversaire, et mettez-vous en travers.
nudge_build = Cherchez une case qui s’accorde avec vos pions.
nudge_both = Cherchez une case qui vous aide et qui gêne votre adversaire.
nudge_room = Cherchez une case par où passent beaucoup de lignes.
nudge_no_choice = Ici, vous n’avez pas vraiment le choix.
nudge_last_try = Vous ne pouvez plus tout parer, alors laissez votre adversaire chercher le gain.
nudge_lost = Vous n’avez plus de coup sûr.
nudge_quiet = Un coup calme suffit ici.

## The second and third steps

look_own = Regardez { $count ->
        [one] votre pion
       *[other] vos pions
    } en { $cells }.
look_theirs = Regardez { $count ->
        [one] le pion
       *[other] les pions
    } de votre adversaire en { $cells }.
look_threat = Demandez-vous qui obtiendra { $cells }.
look_tempting = Avant de jouer { $cells }, pensez à la réponse de votre adversaire.
look_choice = { $count ->
        [one] Il ne reste que { $cells }.
       *[other] Choisissez entre { $cells }.
    }
step_move = Jouez { $move }.

## What is proven about a hint. $moves counts the winner's

outlook_win_now = Cela gagne la partie.
outlook_win = Avec le meilleur jeu, vous gagnez en { $moves } coups, celui-ci compris.
outlook_only_win = Aucun autre coup ne gagne, et le meilleur jeu demande { $moves } coups, celui-ci compris.
outlook_some_win = Il est prouvé que ce coup gagne, mais pas encore en combien de temps.
outlook_draw = Avec le meilleur jeu, la partie est nulle.
outlook_only_draw = C’est le seul coup qui tient la nulle.
outlook_no_loss = Il est prouvé que ce coup ne perd pas, mais aucun gain n’est prouvé.
outlook_loss = { $moves ->
        [one] Votre adversaire peut gagner au prochain coup, quoi que vous jouiez.
       *[other] Avec un jeu parfait, votre adversaire gagne en { $moves } coups, et aucun coup ne résiste plus longtemps que celui-ci.
    }
outlook_some_loss = Avec un jeu parfait, votre adversaire gagne, et cette défense semble la plus longue, sans que ce soit prouvé.
outlook_move_loses = Ce coup perd contre un jeu parfait, mais aucun meilleur n’a été trouvé à temps.
outlook_unknown = L’issue n’est pas prouvée, c’est donc la meilleure estimation dans le temps imparti.

## A review's summary. $ply counts both players' moves

summary_empty = Il n’y a aucun coup à analyser.
summary_won = Le { $player ->
        [first] premier
       *[second] second
    } joueur a gagné au coup { $ply }.
summary_drawn = La partie s’est terminée par une nulle au coup { $ply }.
summary_unfinished = La partie est toujours en cours après le coup { $ply }.
summary_error = Le moment clé fut le coup { $ply }, quand le { $player ->
        [first] premier
       *[second] second
    } joueur a choisi { $move } alors que { $better } était meilleur.
summary_last_chance = La dernière chance du { $player ->
        [first] premier
       *[second] second
    } joueur était au coup { $ply }, avec { $better } au lieu de { $move }.
summary_slide = Les chances du { $player ->
        [first] premier
       *[second] second
    } joueur ont le plus baissé au coup { $ply }, avec { $move }.
summary_clean = L’analyse ne trouve d’erreur d’aucun côté.
summary_mistakes = Le premier joueur { $first ->
        [0] n’a fait aucune erreur
        [one] a fait une erreur
       *[other] a fait { $first } erreurs
    }, et le second { $second ->
        [0] n’en a fait aucune
        [one] en a fait une
       *[other] en a fait { $second }
    }.
