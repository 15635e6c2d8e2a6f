### The coach's sentences in German, translated from en.ftl by a language model.

## Lists, which grow two parts at a time

list_comma = { $head }, { $last }
list_and = { $head } und { $last }
list_or = { $head } oder { $last }
list_then = { $head }; { $last }
list_sentences = { $head } { $last }

## Reasons for a hint, spoken to the player who is to move

wins = Spiele { $move }: Das vollendet deine Linie von { $from } bis { $to }.
blocks = Blockiere auf { $move }, denn dort vollendet dein Gegner sonst eine Linie.
double_threat = Spiele { $move } und drohe doppelt: Du könntest dann auf { $wins } gewinnen, und dein Gegner kann nur ein Feld blockieren.
stacked_threat = Spiele { $move } und staple zwei Drohungen: Dein Gegner muss auf { $lower } blockieren, und du gewinnst direkt darüber auf { $upper }.
zugzwang = Spiele { $move }, und dein Gegner hat keinen sicheren Zug mehr, muss aber ziehen (Zugzwang): Du gewinnst dann über seinem Stein, auf { $wins }.
forced_win = Du kannst den Sieg erzwingen, und zwar so: { $play }; { $told ->
        [part] und so weiter, bis { $last } deine Linie vollendet.
       *[all] dann vollendet { $last } deine Linie.
    }
line_blocked = du spielst { $move }, und er muss auf { $reply } blockieren
line_answered = du spielst { $move }, und seine beste Antwort ist { $reply }
line_forked = du spielst { $move } mit zwei Drohungen, von denen er nur eine blockieren kann, etwa { $reply }
open_three = Mit { $move } hast du einen offenen Dreier: drei Steine in einer Linie, deren beide Enden, { $ends }, spielbar sind.
open_two = Mit { $move } und { $disc } hast du einen offenen Zweier: Ein Stein mehr ergibt drei mit zwei freien Enden, und dann kommt jeder Block zu spät.
forces_reply = Spiele { $move }, um deinen Gegner zu beschäftigen: Du drohst auf { $win } zu gewinnen, also muss er dort blockieren.
stops_double_threat = { $place ->
        [here] Besetze { $move } zuerst, sonst spielt dein Gegner dorthin und droht doppelt.
       *[elsewhere] Spiele { $move } gegen eine Falle: Dein Gegner hätte mit { $forks } zwei Drohungen auf einmal aufgestellt.
    }
blocks_open_two = Spiele { $move } und schließe den offenen Zweier auf { $discs }, bevor daraus drei Steine mit zwei freien Enden werden.
prepares_double_threat = Spiele { $move } und stelle eine Falle: Wenn dich niemand hindert, drohst du danach mit { $forks } doppelt.
follow_up = Spiele { $move } und antworte dann immer in derselben Spalte{ $count ->
        [0] {""}
       *[other] {" "}(nimmt dein Gegner aber { $loose }, nimm ein anderes dieser Felder)
    }: { $rows ->
        [even] Die geraden Reihen über seinen Steinen gehören dir
        [odd] Die ungeraden Reihen über seinen Steinen gehören dir
       *[mixed] Deinem Gegner gehen die sicheren Züge zuerst aus
    }, und du gewinnst spätestens auf { $threat }.
follow_up_line = Spiele { $move } und antworte dann immer in derselben Spalte{ $count ->
        [0] {""}
       *[other] {" "}(nimmt dein Gegner aber { $loose }, nimm ein anderes dieser Felder)
    }: Die { $rows ->
        [odd] ungeraden
       *[even] geraden
    } Reihen über seinen Steinen gehören dir, und deine Linie von { $from } bis { $to } ist nicht aufzuhalten.
follow_up_draw = Spiele { $move } und antworte dann immer in derselben Spalte{ $count ->
        [0] {""}
       *[other] {" "}(nimmt dein Gegner aber { $loose }, nimm ein anderes dieser Felder)
    }: So kann dein Gegner nie eine Linie vollenden.
closes_column = Spiele { $move } und sperre eine Spalte: Du würdest auf { $threat } gewinnen, also darf dein Gegner nicht darunter auf { $below } spielen.
parity_threat = Spiele { $move } für eine Drohung auf { $threat }: { $rows ->
        [odd] Sie liegt in einer ungeraden Reihe, und wenn sich das Brett füllt, fallen diese Reihen meist an dich, den ersten Spieler.
       *[even] Sie liegt in einer geraden Reihe, und wenn sich das Brett füllt, fallen diese Reihen meist an dich, den zweiten Spieler.
    }
undercuts_threat = Spiele { $move } für eine Drohung auf { $threat }, direkt unter der deines Gegners auf { $above }: Die untere Drohung kommt zuerst ins Spiel.
sets_threat = Spiele { $move } für eine Drohung, die später zählt: Dir fehlt dann nur noch { $threat } zu einer Linie.
stops_threat = Besetze { $move } vor deinem Gegner: Mit diesem Feld würde ihm nur noch { $threat } zu einer Linie fehlen.
waiting_move = Warte mit { $move } ab und lass { $below } frei: Dein Gegner würde direkt darüber gewinnen, auf { $threat }.
keeps_threat = Spiele { $move } und überlass { $below } deinem Gegner: Füllst du das Feld, kann er deine Drohung auf { $threat } blockieren.
avoids_forced_loss = { $place ->
        [here] Besetze jetzt { $move }: Spielst du { $other }, nimmt dein Gegner { $reply } und erzwingt den Sieg in { $moves } Zügen.
       *[elsewhere] Spiele { $move } statt { $other }, denn darauf spielt dein Gegner { $reply } und erzwingt den Sieg in { $moves } Zügen.
    }
avoids_giving_cell = Spiele { $move } statt { $other }, denn darauf könnte dein Gegner darüber { $above } spielen und eine Drohung auf { $threat } aufstellen.
avoids_worse_move = Spiele { $move } statt { $other }, denn dieser Zug { $cost ->
        [win] vergibt den Sieg
       *[loss] verliert auf lange Sicht
    }, wenn dein Gegner gut spielt.
builds_line = Spiele { $move } und knüpfe an { $discs } an, { $shape ->
        [row] in einer Reihe, in der du noch Platz für eine Linie hast.
        [column] in einer Spalte, in der du noch Platz für eine Linie hast.
        [diagonal] auf einer Diagonale, auf der du noch Platz für eine Linie hast.
       *[several] damit deine Linien in mehr als eine Richtung wachsen.
    }
spoils_line = { $count ->
        [1] Spiele { $move } und enge den gegnerischen Stein auf { $discs } ein: Ihm bleiben weniger Wege zu einer Linie.
       *[other] Spiele { $move } und stell dich in den Weg: Das stört { $shape ->
                [row] die Reihe
                [column] die Spalte
                [diagonal] die Diagonale
               *[several] die Linien
            }, die dein Gegner mit { $discs } begonnen hat.
    }
builds_and_spoils = Spiele { $move }, das hilft doppelt: Es knüpft an { $mine } an und stört deinen Gegner bei { $theirs }.
centre = Nimm mit { $move } das Zentrum: Durch die Mitte des Bretts laufen mehr Linien als an seinen Seiten.
most_lines = Spiele { $move }: Das Feld liegt auf { $count ->
        [one] einer Linie
       *[other] { $count } Linien
    }, die du noch vollenden kannst, und kein anderer Zug liegt auf mehr.
only_legal_move = Spiele { $move }, den einzigen Zug, der noch bleibt.
only_safe_move = Spiele { $move }, den einzigen sicheren Zug: Überall sonst gewinnt dein Gegner über deinem Stein.
last_try = Spiele { $move } und hoffe auf ein Versehen: Dein Gegner kann mit { $reply } gewinnen, muss das aber erst sehen.
no_safe_move = Kein Zug ist mehr sicher: Nach { $move } kann dein Gegner auf { $wins } gewinnen.
no_lines_left = Spiele { $move }: Danach hat niemand mehr Platz für eine Linie, und die Partie endet unentschieden.
quiet = Spiele { $move }, einen ruhigen Zug, nach dem dein Gegner an der Reihe ist.

## Reasons for a hint where a line loses, and where discs can be popped

forces_line = { $moves ->
        [1] Spiele { $move }, und dein Gegner hat keinen sicheren Zug mehr: Er muss eine Linie vollenden, etwa auf { $last }.
       *[other] Spiele { $move } und erzwinge den Sieg in { $moves } Zügen: Deinem Gegner gehen die sicheren Züge aus, und er muss eine Linie vollenden, etwa auf { $last }.
    }
avoids_line = Spiele { $move } und meide { $cells }: Dein Stein würde dort eine Linie vollenden und verlieren.
forbids_cell = Spiele { $move } und sperre eine Spalte: Dein Gegner kann { $above } darüber nicht besetzen, ohne eine Linie zu vollenden.
limits_safe_moves = Spiele { $move }, dann { $count ->
        [1] bleibt deinem Gegner nur ein sicherer Zug
       *[other] bleiben deinem Gegner nur { $count } sichere Züge
    }, auf { $safe }.
fewest_lines = Spiele { $move } und halte deine Steine getrennt: Das Feld liegt auf { $count ->
        [0] keiner Linie
        [1] nur einer Linie
       *[other] { $count } Linien
    }, die du noch vollenden könntest, und kein sicherer Zug liegt auf weniger.
must_complete_line = Jeder Zug vollendet eine deiner Linien, also ist { $move } nicht schlechter als ein anderer.
pop_wins = Nimm deinen Stein mit { $move } heraus: Die Spalte rutscht nach und vollendet deine Linie von { $from } bis { $to }.
pop_defends = Nimm deinen Stein mit { $move } heraus: Die Spalte rutscht nach, und dein Gegner kann nicht mehr mit { $wins } gewinnen.
threatens_pop = Spiele { $move }, und du drohst durch Herausnehmen eines Steins zu gewinnen, mit { $pops }.
pop_shifts = Nimm deinen Stein mit { $move } heraus{ $count ->
        [0] , dann ist seine Spalte leer.
        [1] , dann fällt der Stein darüber um eine Reihe.
       *[other] , dann fallen die { $count } Steine darüber um eine Reihe.
    }

## Reasons against a reviewed move. $voice says who made it: the reader (you), their opponent, or with no reader, neutral

missed_win = { $voice ->
        [you] Auf { $wins } konntest du gewinnen, und mit { $move } hast du das ausgelassen.
        [opponent] Auf { $wins } konnte dein Gegner gewinnen, und mit { $move } hat er das ausgelassen.
       *[neutral] Auf { $wins } war der Sieg zu haben, und { $move } hat ihn ausgelassen.
    }
missed_block = { $voice ->
        [you] Dein Gegner drohte auf { $wins } zu gewinnen, und { $move } verhindert das nicht.
        [opponent] Du drohtest auf { $wins } zu gewinnen, und der Zug { $move } deines Gegners verhindert das nicht.
       *[neutral] Der Gegner drohte auf { $wins } zu gewinnen, und { $move } verhindert das nicht.
    }
played_under_threat = { $voice ->
        [you] Der Zug { $move } lässt deinen Gegner direkt darüber gewinnen, auf { $above }.
        [opponent] Der Zug { $move } deines Gegners lässt dich direkt darüber gewinnen, auf { $above }.
       *[neutral] Der Zug { $move } lässt den Gegner direkt darüber gewinnen, auf { $above }.
    }
allowed_double_threat = Nach { $move } { $voice ->
        [you] kann dein Gegner
        [opponent] kannst du
       *[neutral] kann der Gegner
    } { $reply } spielen und zugleich auf { $wins } drohen, und nur ein Feld lässt sich blockieren.
allowed_stacked_threat = { $voice ->
        [you] Nach { $move } kann dein Gegner { $reply } spielen und zwei Drohungen stapeln: Blockierst du auf { $lower }, gewinnt er darüber auf { $upper }.
        [opponent] Nach { $move } kannst du { $reply } spielen und zwei Drohungen stapeln: Blockiert dein Gegner auf { $lower }, gewinnst du darüber auf { $upper }.
       *[neutral] Nach { $move } kann der Gegner { $reply } spielen und zwei Drohungen stapeln: Der Block auf { $lower } lässt ihn darüber auf { $upper } gewinnen.
    }
allowed_forced_win = Nach { $move } { $voice ->
        [you] kann dein Gegner
        [opponent] kannst du
       *[neutral] kann der Gegner
    } den Sieg in { $moves } Zügen erzwingen, mit { $reply } am Anfang und { $last } am Ende.
missed_double_threat = { $voice ->
        [you] Statt { $move } hättest du mit { $better } gewonnen, mit Drohungen auf { $wins } zugleich.
        [opponent] Statt { $move } hätte dein Gegner mit { $better } gewonnen, mit Drohungen auf { $wins } zugleich.
       *[neutral] Statt { $move } hätte { $better } gewonnen, mit Drohungen auf { $wins } zugleich.
    }
missed_forced_win = { $voice ->
        [you] Statt { $move } hättest du mit { $better } den Sieg in { $moves } Zügen erzwungen.
        [opponent] Statt { $move } hätte dein Gegner mit { $better } den Sieg in { $moves } Zügen erzwungen.
       *[neutral] Statt { $move } hätte { $better } den Sieg in { $moves } Zügen erzwungen.
    }
allowed_follow_up = { $voice ->
        [you] Nach { $move } kann dein Gegner { $reply } spielen und dann einfach jeden deiner Züge beantworten, bis sich das Brett füllt und { $threat } an ihn fällt.
        [opponent] Nach { $move } kannst du { $reply } spielen und dann einfach jeden Zug beantworten, bis sich das Brett füllt und { $threat } an dich fällt.
       *[neutral] Nach { $move } kann der Gegner { $reply } spielen und dann einfach jeden Zug beantworten, bis sich das Brett füllt und { $threat } an ihn fällt.
    }
allowed_threat = { $voice ->
        [you] Nach { $move } kann dein Gegner { $reply } spielen und eine bleibende Drohung auf { $threat } aufstellen.
        [opponent] Nach { $move } kannst du { $reply } spielen und eine bleibende Drohung auf { $threat } aufstellen.
       *[neutral] Nach { $move } kann der Gegner { $reply } spielen und eine Drohung auf { $threat } aufstellen{ $rows ->
                [odd] , in einer ungeraden Reihe, die meist an den ersten Spieler fällt.
                [even] , in einer geraden Reihe, die meist an den zweiten Spieler fällt.
               *[mixed] .
            }
    }
wasted_threat = { $voice ->
        [you] Der Zug { $move } verschenkt deine Drohung: Dein Gegner musste diese Spalte meiden und kann nun einfach auf { $threat } blockieren.
        [opponent] Mit { $move } verschenkt dein Gegner eine Drohung: Du musstest diese Spalte meiden und kannst nun einfach auf { $threat } blockieren.
       *[neutral] Der Zug { $move } verschenkt eine Drohung: Der Gegner musste diese Spalte meiden und kann nun einfach auf { $threat } blockieren.
    }
idle_threat = { $voice ->
        [you] Der Zug { $move } droht zwar, aber dein Gegner blockiert einfach auf { $reply }.
        [opponent] Mit { $move } droht dein Gegner zwar, aber du kannst einfach auf { $reply } blockieren.
       *[neutral] Der Zug { $move } droht zwar, aber der Gegner blockiert einfach auf { $reply }.
    }
gave_cell = { $voice ->
        [you] Der Zug { $move } gibt darüber { $reply } frei, genau das Feld, das dein Gegner will.
        [opponent] Mit { $move } gibt dein Gegner darüber { $reply } frei, genau das Feld, das du willst.
       *[neutral] Der Zug { $move } gibt darüber { $reply } frei, genau das Feld, das der Gegner will.
    }
missed_threat = { $voice ->
        [you] Statt { $move } hättest du mit { $better } eine bleibende Drohung auf { $threat } aufgestellt.
        [opponent] Statt { $move } hätte dein Gegner mit { $better } eine bleibende Drohung auf { $threat } aufgestellt.
       *[neutral] Statt { $move } hätte { $better } eine bleibende Drohung auf { $threat } aufgestellt.
    }
left_line = { $voice ->
        [you] Der Zug { $move } lässt deinen Gegner an { $discs } weiterbauen, während { $better } ihm im Weg gewesen wäre.
        [opponent] Mit { $move } lässt dein Gegner dich an { $discs } weiterbauen, während { $better } dir im Weg gewesen wäre.
       *[neutral] Der Zug { $move } lässt den Gegner an { $discs } weiterbauen, während { $better } ihm im Weg gewesen wäre.
    }
fewer_lines = Von den Linien, die { $voice ->
        [you] für dich noch
        [opponent] für deinen Gegner noch
       *[neutral] noch
    } möglich waren, berührt { $better } { $most } und { $move } { $count ->
        [0] keine
       *[other] nur { $count }
    }.
lost_win = Bei bestem Spiel war { $voice ->
        [you] deine Partie
        [opponent] die Partie deines Gegners
       *[neutral] die Partie
    } vor { $move } gewonnen, und danach ist sie { $now ->
        [loss] verloren
        [draw] unentschieden
       *[unknown] es nicht mehr
    }{ $horizon ->
        [far] , auch wenn sich das erst viel später zeigt.
       *[near] .
    }
lost_draw = Bei bestem Spiel war { $voice ->
        [you] deine Partie
        [opponent] die Partie deines Gegners
       *[neutral] die Partie
    } vor { $move } zu halten, und danach ist sie verloren{ $horizon ->
        [far] , auch wenn sich das erst viel später zeigt.
       *[near] .
    }
weaker = { $basis ->
        [proof] Bei bestem Spiel erreicht { $better } mehr als
       *[chances] Bewiesen ist nichts, aber { $better } verspricht mehr als
    } { $voice ->
        [you] dein Zug { $move }
        [opponent] der Zug { $move } deines Gegners
       *[neutral] { $move }
    }.
completed_line = { $voice ->
        [you] Dein Zug { $move }
        [opponent] Der Zug { $move } deines Gegners
       *[neutral] Der Zug { $move }
    } vollendet eine Linie und verliert damit, während { $better } sicher war.
allowed_zugzwang = { $voice ->
        [you] Nach { $move } kann dein Gegner { $reply } spielen, und dann vollendet jeder deiner Züge eine Linie.
        [opponent] Nach { $move } kannst du { $reply } spielen, und dann vollendet jeder Zug deines Gegners eine Linie.
       *[neutral] Nach { $move } kann der Gegner { $reply } spielen, und dann vollendet jede Antwort eine Linie.
    }
missed_zugzwang = Statt { $move } hätte { $better } { $voice ->
        [you] deinem Gegner
        [opponent] dir
       *[neutral] dem Gegner
    } nur Züge gelassen, die eine Linie vollenden.
pop_gave_win = Mit { $move } rutscht die Spalte nach, und das gibt { $voice ->
        [you] deinem Gegner
        [opponent] dir
       *[neutral] dem Gegner
    } { $count ->
        [0] eine Linie
       *[other] den Sieg mit { $wins }
    }.

## A hint's first step, which names no cell

nudge_win = Du kannst sofort gewinnen.
nudge_block = Dein Gegner steht kurz vor dem Sieg.
nudge_fork = Suche einen Zug, der zwei Drohungen auf einmal aufstellt.
nudge_stack = Suche einen Weg zu zwei Drohungen, die direkt übereinander liegen.
nudge_zugzwang = Deinem Gegner gehen die sicheren Züge aus.
nudge_forced_win = Du kannst den Sieg in { $moves } Zügen erzwingen.
nudge_force = Suche eine Drohung, auf die dein Gegner antworten muss.
nudge_stop_fork = Dein Gegner bereitet eine Falle mit zwei Drohungen vor.
nudge_prepare = Bereite zwei Drohungen auf einmal vor.
nudge_plan = Überlege, wer welche Felder bekommt, wenn sich das Brett füllt.
nudge_threat = Suche eine Drohung, die sich noch nicht blockieren lässt.
nudge_wait = Eine Spalte lässt du besser in Ruhe.
nudge_careful = Vorsicht: Ein Zug, der hier gut aussieht, hat einen Haken.
nudge_spoil = Sieh nach, was dein Gegner baut, und stell dich in den Weg.
nudge_build = Suche ein Feld, das mit deinen Steinen zusammenspielt.
nudge_both = Suche ein Feld, das dir hilft und deinen Gegner stört.
nudge_room = Suche ein Feld, durch das viele Linien laufen.
nudge_no_choice = Hier hast du keine echte Wahl.
nudge_one_safe = Hier ist nur ein Zug sicher.
nudge_last_try = Du kannst nicht mehr alles abwehren, also lass deinen Gegner den Sieg erst finden.
nudge_lost = Du hast keinen sicheren Zug mehr.
nudge_quiet = Hier genügt ein ruhiger Zug.
nudge_avoid_line = Vorsicht: Ein Feld hier würde eine deiner Linien vollenden.
nudge_forbid = Versuche, ein Feld freizugeben, das dein Gegner nicht besetzen darf.
nudge_keep_apart = Suche ein Feld, durch das wenige deiner Linien laufen.
nudge_pop = Überlege, was das Herausnehmen eines Steins bewirken würde.

## The second and third steps

look_own = Sieh dir { $count ->
        [one] deinen Stein
       *[other] deine Steine
    } auf { $cells } an.
look_theirs = Sieh dir { $count ->
        [one] den Stein
       *[other] die Steine
    } deines Gegners auf { $cells } an.
look_threat = Überlege, wer { $cells } bekommen wird.
look_tempting = Bevor du { $cells } spielst, denk an die Antwort deines Gegners.
look_choice = { $count ->
        [one] Nur { $cells } ist noch frei.
       *[other] Wähle zwischen { $cells }.
    }
step_move = Spiele { $move }.

## What is proven about a hint. $moves counts the winner's

outlook_win_now = Damit gewinnst du die Partie.
outlook_win = Bei bestem Spiel gewinnst du in { $moves } Zügen, diesen mitgezählt.
outlook_only_win = Kein anderer Zug gewinnt, und bei bestem Spiel dauert es { $moves } Züge, diesen mitgezählt.
outlook_some_win = Dieser Zug gewinnt nachweislich, nur wie schnell, steht noch nicht fest.
outlook_draw = Bei bestem Spiel endet die Partie unentschieden.
outlook_only_draw = Nur dieser Zug hält das Unentschieden.
outlook_no_loss = Dieser Zug verliert nachweislich nicht, aber ein Sieg ist nicht bewiesen.
outlook_loss = { $moves ->
        [one] Dein Gegner kann mit dem nächsten Zug gewinnen, was du auch spielst.
       *[other] Bei perfektem Spiel gewinnt dein Gegner in { $moves } Zügen, und kein Zug hält länger stand als dieser.
    }
outlook_loss_now = Das verliert die Partie, wie jeder Zug.
outlook_claim_draw = Du kannst stattdessen ein Remis beanspruchen, und kein bekannter Zug erreicht mehr.
outlook_some_loss = Bei perfektem Spiel gewinnt dein Gegner, und dies scheint die längste Verteidigung zu sein, was aber nicht bewiesen ist.
outlook_move_loses = Dieser Zug verliert gegen perfektes Spiel, aber ein besserer wurde nicht rechtzeitig gefunden.
outlook_unknown = Wer gewinnt, ist nicht bewiesen, also ist dies die beste Schätzung in der verfügbaren Zeit.

## A review's summary. $ply counts both players' moves, and $voice says whom the sentence is about

summary_empty = { $voice ->
        [you] Deine Partie hat keine Züge zu besprechen.
       *[neutral] Es gibt keine Züge zu besprechen.
    }
summary_won = { $voice ->
        [you] Du hast mit Zug { $ply } gewonnen.
        [opponent] Dein Gegner hat mit Zug { $ply } gewonnen.
       *[neutral] Der { $player ->
                [first] erste
               *[second] zweite
            } Spieler gewann mit Zug { $ply }.
    }
summary_drawn = { $voice ->
        [you] Deine
       *[neutral] Die
    } Partie endete mit Zug { $ply } unentschieden.
summary_unfinished = { $voice ->
        [you] Deine
       *[neutral] Die
    } Partie läuft nach Zug { $ply } noch.
summary_error = Der Schlüsselmoment war Zug { $ply }, als { $voice ->
        [you] du { $move } gewählt hast
        [opponent] dein Gegner { $move } gewählt hat
       *[neutral] der { $player ->
                [first] erste
               *[second] zweite
            } Spieler { $move } wählte
    }, obwohl { $better } besser war.
summary_last_chance = { $voice ->
        [you] Du hattest
        [opponent] Dein Gegner hatte
       *[neutral] Der { $player ->
                [first] erste
               *[second] zweite
            } Spieler hatte
    } in Zug { $ply } die letzte Chance, mit { $better } statt { $move }.
summary_slide = Ein kleiner Fehlgriff entschied die Partie, als { $voice ->
        [you] du in Zug { $ply } { $move } gewählt hast
        [opponent] dein Gegner in Zug { $ply } { $move } gewählt hat
       *[neutral] der { $player ->
                [first] erste
               *[second] zweite
            } Spieler in Zug { $ply } { $move } wählte
    }.
summary_clean = { $voice ->
        [you] Die Analyse findet weder bei dir noch bei deinem Gegner einen Fehler.
       *[neutral] Die Analyse findet auf keiner Seite einen Fehler.
    }
summary_mistakes = Der erste Spieler machte { $first ->
        [0] keine
       *[other] { $first }
    } Fehler, und der zweite Spieler machte { $second ->
        [0] keine
       *[other] { $second }
    } Fehler.
summary_your_mistakes = Du hast { $yours ->
        [0] keine
       *[other] { $yours }
    } Fehler gemacht, und dein Gegner hat { $theirs ->
        [0] keine
       *[other] { $theirs }
    } Fehler gemacht.

## A report's habits, each with what to do about it. $count is the number of moves, and at least 2

habit_missed_win = Du hast { $count }-mal einen Gewinnzug ausgelassen. Suche in jedem Zug zuerst nach einem Stein, der deine Linie vollendet.
habit_missed_block = Du hast { $count }-mal einen Sieg deines Gegners nicht blockiert. Prüfe nach jedem seiner Züge die Reihe, die Spalte und beide Diagonalen des neuen Steins.
habit_played_under_threat = Du hast { $count }-mal direkt unter eine Drohung gespielt. Prüfe vor jedem Stein, was dein Gegner mit dem Feld darüber anfangen könnte.
habit_allowed_double_threat = Du hast deinen Gegner { $count }-mal doppelt drohen lassen. Probiere vor deinem Zug seinen nächsten Stein an jeder Stelle aus, und verhindere jeden, der zweimal droht.
habit_allowed_stacked_threat = Du hast deinen Gegner { $count }-mal zwei Drohungen stapeln lassen. Achte auf Spalten, in denen zwei seiner Linien Felder direkt übereinander brauchen, und unterbrich eine Linie früh.
habit_allowed_forced_win = Du hast deinen Gegner { $count }-mal den Sieg erzwingen lassen. Verfolge vor deinem Zug jede mögliche Drohung und deinen Block, und sieh, wohin das führt.
habit_missed_double_threat = Du hast { $count }-mal eine Doppeldrohung ausgelassen. Suche in jedem Zug nach einem Stein, der dir zwei Wege zum Sieg lässt.
habit_missed_forced_win = Du hast { $count }-mal einen erzwungenen Sieg ausgelassen. Prüfe zuerst die Züge, die deinem Gegner kaum eine Wahl lassen, und verfolge sie bis zum Ende.
habit_allowed_follow_up = Deinem Gegner genügte es { $count }-mal, deine Züge nur zu beantworten. Hat er eine Drohung, zähle die freien Felder, um zu sehen, wer darunter spielen muss.
habit_allowed_threat = Du hast deinen Gegner { $count }-mal eine bleibende Drohung aufstellen lassen. Störe seine Linien, solange ihnen noch zwei Steine fehlen.
habit_wasted_threat = Du hast { $count }-mal unter deine eigene Drohung gespielt. Überlass dieses Feld deinem Gegner, der es nicht nehmen kann, ohne zu verlieren.
habit_idle_threat = Du hast { $count }-mal gedroht und wurdest einfach blockiert. Heb dir eine Drohung auf, bis der Block dir etwas bringt.
habit_gave_cell = Du hast { $count }-mal genau das Feld freigegeben, das dein Gegner wollte. Frag dich vor jedem Stein, wem das Feld darüber hilft.
habit_missed_threat = Du hast { $count }-mal eine bleibende Drohung ausgelassen. Suche Linien, deren letztes Feld noch nicht spielbar ist, denn es lässt sich auch noch nicht blockieren.
habit_left_line = Du hast deinen Gegner { $count }-mal ungestört an einer Linie bauen lassen. Bevorzuge Felder, die auch seinen Steinen im Weg sind.
habit_completed_line = Du hast { $count }-mal eine Linie vollendet, obwohl es einen sicheren Zug gab. Prüfe vor jedem Zug die Reihe, die Spalte und beide Diagonalen des Feldes.
habit_allowed_zugzwang = Du hast dir { $count }-mal den letzten sicheren Zug nehmen lassen. Zähle gegen Ende die sicheren Züge, die jeder Seite bleiben.
habit_missed_zugzwang = Du hast es { $count }-mal versäumt, deinem Gegner jeden sicheren Zug zu nehmen. Hat er nur noch wenige, suche einen Zug, der ihm den letzten nimmt.
habit_pop_gave_win = Dein eigenes Herausnehmen hat deinem Gegner { $count }-mal den Sieg gegeben. Sieh vorher nach, wo jeder seiner Steine in dieser Spalte landet.
