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

## Reasons against a reviewed move, which may be either player's

missed_win = Auf { $wins } war der Sieg zu haben, und { $move } hat ihn ausgelassen.
missed_block = Der Gegner drohte auf { $wins } zu gewinnen, und { $move } verhindert das nicht.
played_under_threat = Der Zug { $move } lässt den Gegner direkt darüber gewinnen, auf { $above }.
allowed_double_threat = Nach { $move } kann der Gegner { $reply } spielen und zugleich auf { $wins } drohen, und nur ein Feld lässt sich blockieren.
allowed_stacked_threat = Nach { $move } kann der Gegner { $reply } spielen und zwei Drohungen stapeln: Der Block auf { $lower } lässt ihn darüber auf { $upper } gewinnen.
allowed_forced_win = Nach { $move } kann der Gegner den Sieg in { $moves } Zügen erzwingen, mit { $reply } am Anfang und { $last } am Ende.
missed_double_threat = Statt { $move } hätte { $better } gewonnen, mit Drohungen auf { $wins } zugleich.
missed_forced_win = Statt { $move } hätte { $better } den Sieg in { $moves } Zügen erzwungen.
allowed_follow_up = Nach { $move } kann der Gegner { $reply } spielen und dann einfach jeden Zug beantworten, bis sich das Brett füllt und { $threat } an ihn fällt.
allowed_threat = Nach { $move } kann der Gegner { $reply } spielen und eine Drohung auf { $threat } aufstellen{ $rows ->
        [odd] , in einer ungeraden Reihe, die meist an den ersten Spieler fällt.
        [even] , in einer geraden Reihe, die meist an den zweiten Spieler fällt.
       *[mixed] .
    }
wasted_threat = Der Zug { $move } verschenkt eine Drohung: Der Gegner musste diese Spalte meiden und kann nun einfach auf { $threat } blockieren.
idle_threat = Der Zug { $move } droht zwar, aber der Gegner blockiert einfach auf { $reply }.
gave_cell = Der Zug { $move } gibt das Feld { $reply } darüber frei, und kein Zug passt dem Gegner besser.
missed_threat = Statt { $move } hätte { $better } eine bleibende Drohung auf { $threat } aufgestellt.
left_line = Der Zug { $move } lässt den Gegner an { $discs } weiterbauen, während { $better } ihm im Weg gewesen wäre.
fewer_lines = Von den Linien, die noch möglich waren, berührt { $better } { $most } und { $move } { $count ->
        [0] keine
       *[other] nur { $count }
    }.
lost_win = Bei bestem Spiel war die Partie vor { $move } gewonnen, und danach ist sie { $now ->
        [loss] verloren
        [draw] unentschieden
       *[unknown] es nicht mehr
    }.
lost_draw = Bei bestem Spiel war die Partie vor { $move } zu halten, und danach ist sie verloren.
weaker = { $basis ->
        [proof] Bei bestem Spiel erreicht { $better } mehr als { $move }.
       *[chances] Bewiesen ist nichts, aber { $better } verspricht mehr als { $move }.
    }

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
nudge_last_try = Du kannst nicht mehr alles abwehren, also lass deinen Gegner den Sieg erst finden.
nudge_lost = Du hast keinen sicheren Zug mehr.
nudge_quiet = Hier genügt ein ruhiger Zug.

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
outlook_some_loss = Bei perfektem Spiel gewinnt dein Gegner, und dies scheint die längste Verteidigung zu sein, was aber nicht bewiesen ist.
outlook_move_loses = Dieser Zug verliert gegen perfektes Spiel, aber ein besserer wurde nicht rechtzeitig gefunden.
outlook_unknown = Wer gewinnt, ist nicht bewiesen, also ist dies die beste Schätzung in der verfügbaren Zeit.

## A review's summary. $ply counts both players' moves

summary_empty = Es gibt keine Züge zu besprechen.
summary_won = Der { $player ->
        [first] erste
       *[second] zweite
    } Spieler gewann mit Zug { $ply }.
summary_drawn = Die Partie endete mit Zug { $ply } unentschieden.
summary_unfinished = Die Partie läuft nach Zug { $ply } noch.
summary_error = Der Schlüsselmoment war Zug { $ply }, als der { $player ->
        [first] erste
       *[second] zweite
    } Spieler { $move } wählte, obwohl { $better } besser war.
summary_last_chance = Der { $player ->
        [first] erste
       *[second] zweite
    } Spieler hatte in Zug { $ply } die letzte Chance, mit { $better } statt { $move }.
summary_slide = Der { $player ->
        [first] erste
       *[second] zweite
    } Spieler büßte in Zug { $ply } mit { $move } die meisten Chancen ein.
summary_clean = Die Analyse findet auf keiner Seite einen Fehler.
summary_mistakes = Der erste Spieler machte { $first ->
        [0] keinen
        [one] einen
       *[other] { $first }
    } Fehler, der zweite { $second ->
        [0] keinen
        [one] einen
       *[other] { $second }
    }.
