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

## Reasons for a hint where a line loses, and where discs can be popped

forces_line = { $moves ->
        [1] Jouez { $move }, et votre adversaire n’a plus de coup sûr : il doit compléter une ligne, par exemple en { $last }.
       *[other] Jouez { $move } pour forcer le gain en { $moves } coups : votre adversaire épuise ses coups sûrs et doit compléter une ligne, par exemple en { $last }.
    }
avoids_line = Jouez { $move }, et ne touchez pas à { $cells } : votre pion y compléterait une ligne et vous perdriez.
forbids_cell = Jouez { $move } pour fermer une colonne : votre adversaire ne peut pas toucher à { $above }, juste au-dessus, sans compléter une ligne.
limits_safe_moves = Jouez { $move }, qui ne laisse à votre adversaire { $count ->
        [1] qu’un seul coup sûr
       *[other] que { $count } coups sûrs
    }, en { $safe }.
fewest_lines = Jouez { $move } pour garder vos pions séparés : cette case { $count ->
        [0] n’est sur aucune ligne
        [1] n’est que sur une ligne
       *[other] est sur { $count } lignes
    } que vous pourriez encore compléter, et aucun coup sûr n’en touche moins.
must_complete_line = Chaque coup complète une de vos lignes, donc { $move } n’est pas pire qu’un autre.
pop_wins = Retirez votre pion avec { $move } : la colonne descend et complète votre ligne de { $from } à { $to }.
pop_defends = Retirez votre pion avec { $move } : la colonne descend, et votre adversaire ne peut plus gagner avec { $wins }.
threatens_pop = Jouez { $move }, et vous menacez de gagner en retirant un pion, avec { $pops }.
pop_shifts = Retirez votre pion avec { $move }{ $count ->
        [0] , ce qui vide sa colonne.
        [1] , et le pion au-dessus descend d’une rangée.
       *[other] , et les { $count } pions au-dessus descendent d’une rangée.
    }

## Reasons against a reviewed move. $voice says who made it: the reader (you), their opponent, or with no reader, neutral

missed_win = { $voice ->
        [you] Vous aviez un gain en { $wins }, et { $move } l’a laissé passer.
        [opponent] Votre adversaire avait un gain en { $wins }, et l’a laissé passer avec { $move }.
       *[neutral] Il y avait un gain en { $wins }, et { $move } l’a laissé passer.
    }
missed_block = { $voice ->
        [you] Votre adversaire était sur le point de gagner en { $wins }, et { $move } ne l’en empêche pas.
        [opponent] Vous étiez sur le point de gagner en { $wins }, et le coup { $move } de votre adversaire ne vous en empêche pas.
       *[neutral] L’adversaire était sur le point de gagner en { $wins }, et { $move } ne l’en empêche pas.
    }
played_under_threat = { $voice ->
        [you] Jouer { $move } laisse votre adversaire gagner juste au-dessus, en { $above }.
        [opponent] Le coup { $move } de votre adversaire vous laisse gagner juste au-dessus, en { $above }.
       *[neutral] Jouer { $move } laisse l’adversaire gagner juste au-dessus, en { $above }.
    }
allowed_double_threat = Après { $move }, { $voice ->
        [you] votre adversaire peut
        [opponent] vous pouvez
       *[neutral] l’adversaire peut
    } jouer { $reply } et menacer { $wins } à la fois, et une seule case peut être bloquée.
allowed_stacked_threat = { $voice ->
        [you] Après { $move }, votre adversaire peut jouer { $reply } et superposer deux menaces : si vous bloquez en { $lower }, il gagne au-dessus, en { $upper }.
        [opponent] Après { $move }, vous pouvez jouer { $reply } et superposer deux menaces : si votre adversaire bloque en { $lower }, vous gagnez au-dessus, en { $upper }.
       *[neutral] Après { $move }, l’adversaire peut jouer { $reply } et superposer deux menaces : bloquer en { $lower } lui donne le gain au-dessus, en { $upper }.
    }
allowed_forced_win = Après { $move }, { $voice ->
        [you] votre adversaire peut
        [opponent] vous pouvez
       *[neutral] l’adversaire peut
    } forcer le gain en { $moves } coups, en commençant par { $reply } et en finissant en { $last }.
missed_double_threat = { $voice ->
        [you] Au lieu de { $move }, vous auriez gagné avec { $better }, qui menace { $wins } à la fois.
        [opponent] Au lieu de { $move }, votre adversaire aurait gagné avec { $better }, qui menace { $wins } à la fois.
       *[neutral] Au lieu de { $move }, { $better } aurait gagné en menaçant { $wins } à la fois.
    }
missed_forced_win = { $voice ->
        [you] Au lieu de { $move }, vous auriez forcé le gain en { $moves } coups avec { $better }.
        [opponent] Au lieu de { $move }, votre adversaire aurait forcé le gain en { $moves } coups avec { $better }.
       *[neutral] Au lieu de { $move }, { $better } aurait forcé le gain en { $moves } coups.
    }
allowed_follow_up = { $voice ->
        [you] Après { $move }, votre adversaire peut jouer { $reply } puis se contenter de répondre à vos coups, jusqu’à ce que la grille se remplisse et que { $threat } lui revienne.
        [opponent] Après { $move }, vous pouvez jouer { $reply } puis vous contenter de répondre à chaque coup, jusqu’à ce que la grille se remplisse et que { $threat } vous revienne.
       *[neutral] Après { $move }, l’adversaire peut jouer { $reply } puis se contenter de répondre à chaque coup, jusqu’à ce que la grille se remplisse et que { $threat } lui revienne.
    }
allowed_threat = { $voice ->
        [you] Après { $move }, votre adversaire peut jouer { $reply } et poser une menace durable en { $threat }.
        [opponent] Après { $move }, vous pouvez jouer { $reply } et poser une menace durable en { $threat }.
       *[neutral] Après { $move }, l’adversaire peut jouer { $reply } et poser une menace en { $threat }{ $rows ->
                [odd] , sur une rangée impaire, qui revient souvent au premier joueur.
                [even] , sur une rangée paire, qui revient souvent au second joueur.
               *[mixed] .
            }
    }
wasted_threat = { $voice ->
        [you] Jouer { $move } gâche votre menace : votre adversaire devait éviter cette colonne, et n’a plus qu’à bloquer en { $threat }.
        [opponent] Avec { $move }, votre adversaire gâche une menace : vous deviez éviter cette colonne, et n’avez plus qu’à bloquer en { $threat }.
       *[neutral] Jouer { $move } gâche une menace : l’adversaire devait éviter cette colonne, et n’a plus qu’à bloquer en { $threat }.
    }
idle_threat = { $voice ->
        [you] Jouer { $move } crée une menace, mais votre adversaire la bloque tout simplement en { $reply }.
        [opponent] Avec { $move }, votre adversaire crée une menace, mais il vous suffit de la bloquer en { $reply }.
       *[neutral] Jouer { $move } crée une menace, mais l’adversaire la bloque tout simplement en { $reply }.
    }
gave_cell = { $voice ->
        [you] Jouer { $move } ouvre { $reply } juste au-dessus, la case même que veut votre adversaire.
        [opponent] Avec { $move }, votre adversaire ouvre { $reply } juste au-dessus, la case même que vous voulez.
       *[neutral] Jouer { $move } ouvre { $reply } juste au-dessus, la case même que veut l’adversaire.
    }
missed_threat = { $voice ->
        [you] Au lieu de { $move }, vous auriez posé une menace durable en { $threat } avec { $better }.
        [opponent] Au lieu de { $move }, votre adversaire aurait posé une menace durable en { $threat } avec { $better }.
       *[neutral] Au lieu de { $move }, { $better } aurait posé une menace durable en { $threat }.
    }
left_line = { $voice ->
        [you] Jouer { $move } laisse votre adversaire libre de construire sur { $discs }, alors que { $better } aurait fait obstacle.
        [opponent] Avec { $move }, votre adversaire vous laisse libre de construire sur { $discs }, alors que { $better } vous aurait fait obstacle.
       *[neutral] Jouer { $move } laisse l’adversaire libre de construire sur { $discs }, alors que { $better } aurait fait obstacle.
    }
fewer_lines = Parmi les lignes { $voice ->
        [you] que vous pouviez encore réaliser
        [opponent] que votre adversaire pouvait encore réaliser
       *[neutral] encore réalisables
    }, { $better } en touche { $most } et { $move } { $count ->
        [0] aucune
       *[other] seulement { $count }
    }.
lost_win = Avec un jeu parfait, { $voice ->
        [you] votre partie
        [opponent] la partie de votre adversaire
       *[neutral] la partie
    } était gagnée avant { $move }, et ensuite elle { $now ->
        [loss] est perdue
        [draw] est nulle
       *[unknown] ne l’est plus
    }{ $horizon ->
        [far] , même si cela ne se voit que bien plus tard.
       *[near] .
    }
lost_draw = Avec un jeu parfait, { $voice ->
        [you] votre partie
        [opponent] la partie de votre adversaire
       *[neutral] la partie
    } pouvait être tenue avant { $move }, et ensuite elle est perdue{ $horizon ->
        [far] , même si cela ne se voit que bien plus tard.
       *[near] .
    }
weaker = { $basis ->
        [proof] Avec un jeu parfait, { $better } fait mieux que
       *[chances] Rien n’est prouvé, mais { $better } semble plus prometteur que
    } { $voice ->
        [you] votre coup { $move }
        [opponent] le coup { $move } de votre adversaire
       *[neutral] { $move }
    }.
completed_line = { $voice ->
        [you] Votre coup { $move }
        [opponent] Le coup { $move } de votre adversaire
       *[neutral] Jouer { $move }
    } complète une ligne et perd donc, alors que { $better } était sûr.
allowed_zugzwang = { $voice ->
        [you] Après { $move }, votre adversaire peut jouer { $reply }, et chacun de vos coups complète alors une ligne.
        [opponent] Après { $move }, vous pouvez jouer { $reply }, et chaque coup de votre adversaire complète alors une ligne.
       *[neutral] Après { $move }, l’adversaire peut jouer { $reply }, et chaque réponse complète alors une ligne.
    }
missed_zugzwang = Au lieu de { $move }, { $better } { $voice ->
        [you] n’aurait laissé à votre adversaire
        [opponent] ne vous aurait laissé
       *[neutral] n’aurait laissé à l’adversaire
    } que des coups qui complètent une ligne.
pop_gave_win = Avec { $move } la colonne descend, ce qui { $voice ->
        [you] donne à votre adversaire
        [opponent] vous donne
       *[neutral] donne à l’adversaire
    } { $count ->
        [0] une ligne
       *[other] le gain avec { $wins }
    }.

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
nudge_one_safe = Ici, un seul coup est sûr.
nudge_last_try = Vous ne pouvez plus tout parer, alors laissez votre adversaire chercher le gain.
nudge_lost = Vous n’avez plus de coup sûr.
nudge_quiet = Un coup calme suffit ici.
nudge_avoid_line = Attention : une case ici compléterait une de vos lignes.
nudge_forbid = Cherchez à ouvrir une case à laquelle votre adversaire ne peut pas toucher.
nudge_keep_apart = Cherchez une case par où passent peu de vos lignes.
nudge_pop = Demandez-vous ce que ferait le retrait d’un pion.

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
outlook_loss_now = Cela perd la partie, comme tous les autres coups.
outlook_claim_draw = Vous pouvez plutôt réclamer la nulle, et aucun coup connu ne fait mieux.
outlook_some_loss = Avec un jeu parfait, votre adversaire gagne, et cette défense semble la plus longue, sans que ce soit prouvé.
outlook_move_loses = Ce coup perd contre un jeu parfait, mais aucun meilleur n’a été trouvé à temps.
outlook_unknown = L’issue n’est pas prouvée, c’est donc la meilleure estimation dans le temps imparti.

## A review's summary. $ply counts both players' moves, and $voice says whom the sentence is about

summary_empty = { $voice ->
        [you] Votre partie n’a aucun coup à analyser.
       *[neutral] Il n’y a aucun coup à analyser.
    }
summary_won = { $voice ->
        [you] Vous avez gagné au coup { $ply }.
        [opponent] Votre adversaire a gagné au coup { $ply }.
       *[neutral] Le { $player ->
                [first] premier
               *[second] second
            } joueur a gagné au coup { $ply }.
    }
summary_drawn = { $voice ->
        [you] Votre
       *[neutral] La
    } partie s’est terminée par une nulle au coup { $ply }.
summary_unfinished = { $voice ->
        [you] Votre
       *[neutral] La
    } partie est toujours en cours après le coup { $ply }.
summary_error = Le moment clé fut le coup { $ply }, quand { $voice ->
        [you] vous avez
        [opponent] votre adversaire a
       *[neutral] le { $player ->
                [first] premier
               *[second] second
            } joueur a
    } choisi { $move } alors que { $better } était meilleur.
summary_last_chance = { $voice ->
        [you] Votre dernière chance
        [opponent] La dernière chance de votre adversaire
       *[neutral] La dernière chance du { $player ->
                [first] premier
               *[second] second
            } joueur
    } était au coup { $ply }, avec { $better } au lieu de { $move }.
summary_slide = La partie s’est jouée sur un petit faux pas, quand { $voice ->
        [you] vous avez
        [opponent] votre adversaire a
       *[neutral] le { $player ->
                [first] premier
               *[second] second
            } joueur a
    } choisi { $move } au coup { $ply }.
summary_clean = { $voice ->
        [you] L’analyse ne trouve d’erreur ni de votre part ni de celle de votre adversaire.
       *[neutral] L’analyse ne trouve d’erreur d’aucun côté.
    }
summary_mistakes = Le premier joueur { $first ->
        [0] n’a fait aucune erreur
        [one] a fait 1 erreur
       *[other] a fait { $first } erreurs
    }, et le second joueur { $second ->
        [0] n’a fait aucune erreur
        [one] a fait 1 erreur
       *[other] a fait { $second } erreurs
    }.
summary_your_mistakes = Vous { $yours ->
        [0] n’avez fait aucune erreur
        [one] avez fait 1 erreur
       *[other] avez fait { $yours } erreurs
    }, et votre adversaire { $theirs ->
        [0] n’a fait aucune erreur
        [one] a fait 1 erreur
       *[other] a fait { $theirs } erreurs
    }.

## A report's habits, each with what to do about it. $count is the number of moves, and at least 2

habit_missed_win = Vous avez laissé passer un coup gagnant { $count } fois. Commencez chaque tour en cherchant un coup qui complète votre ligne.
habit_missed_block = Vous avez omis de bloquer un gain de votre adversaire { $count } fois. Après chacun de ses coups, parcourez la rangée, la colonne et les deux diagonales du nouveau pion.
habit_played_under_threat = Vous avez joué juste sous une menace { $count } fois. Avant de lâcher un pion, regardez ce que votre adversaire ferait de la case au-dessus.
habit_allowed_double_threat = Vous avez laissé votre adversaire créer une double menace { $count } fois. Avant de jouer, essayez son prochain pion à chaque endroit, et empêchez celui qui menacerait deux fois.
habit_allowed_stacked_threat = Vous avez laissé votre adversaire superposer deux menaces { $count } fois. Surveillez les colonnes où deux de ses lignes ont besoin de cases superposées, et coupez une ligne à temps.
habit_allowed_forced_win = Vous avez laissé votre adversaire forcer le gain { $count } fois. Avant de jouer, suivez chaque menace possible et votre parade, et voyez où cela mène.
habit_missed_double_threat = Vous avez laissé passer une double menace { $count } fois. À chaque tour, cherchez un coup qui vous laisse deux façons de gagner.
habit_missed_forced_win = Vous avez laissé passer un gain forcé { $count } fois. Regardez d’abord les coups qui laissent peu de choix à votre adversaire, et suivez-les jusqu’au bout.
habit_allowed_follow_up = Vous avez laissé votre adversaire gagner en répondant simplement à vos coups { $count } fois. Face à une menace, comptez les cases libres pour savoir qui devra jouer dessous.
habit_allowed_threat = Vous avez laissé votre adversaire poser une menace durable { $count } fois. Coupez ses lignes tant qu’il leur manque encore deux pions.
habit_wasted_threat = Vous avez joué sous votre propre menace { $count } fois. Laissez cette case à votre adversaire, qui ne peut pas la prendre sans perdre.
habit_idle_threat = Vous avez créé une menace aussitôt bloquée { $count } fois. Gardez une menace jusqu’à ce que la parade vous serve.
habit_gave_cell = Vous avez ouvert la case même que voulait votre adversaire { $count } fois. Avant de lâcher un pion, demandez-vous à qui profite la case au-dessus.
habit_missed_threat = Vous avez laissé passer une menace durable { $count } fois. Cherchez des lignes dont la dernière case n’est pas encore jouable, car on ne peut pas encore la bloquer.
habit_left_line = Vous avez laissé votre adversaire construire librement une ligne { $count } fois. Préférez les cases qui gênent aussi ses pions.
habit_completed_line = Vous avez complété une ligne alors qu’il restait un coup sûr { $count } fois. Avant de jouer une case, parcourez sa rangée, sa colonne et ses deux diagonales.
habit_allowed_zugzwang = Vous avez laissé votre adversaire vous prendre votre dernier coup sûr { $count } fois. Vers la fin, comptez les coups sûrs qui restent à chacun.
habit_missed_zugzwang = Vous avez manqué de priver votre adversaire de tout coup sûr { $count } fois. Quand il lui en reste peu, cherchez un coup qui lui prend le dernier.
habit_pop_gave_win = En retirant un pion, vous avez donné le gain à votre adversaire { $count } fois. Avant de le retirer, regardez où tombera chacun de ses pions dans cette colonne.
