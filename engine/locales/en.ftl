### The coach's sentences. docs/explanations.md defines each key, and says how to add a language.
### A variable is a cell or a list of cells, unless the message selects on it or it is a count ($moves, $ply, $most).

## Lists, which grow two parts at a time

list_comma = { $head }, { $last }
list_and = { $head } and { $last }
list_or = { $head } or { $last }
list_then = { $head }; { $last }
list_sentences = { $head } { $last }

## Reasons for a hint, spoken to the player who is to move

wins = Play { $move }: it completes your line from { $from } to { $to }.
blocks = Block at { $move }, where your opponent is about to complete a line.
double_threat = Play { $move } to make two threats at once: you could then win at { $wins }, and your opponent can block only one.
stacked_threat = Play { $move } to stack two threats: your opponent must block at { $lower }, and that lets you win on top at { $upper }.
zugzwang = Play { $move }, and your opponent has no safe move but must still play (zugzwang): you then win on top of their disc, at { $wins }.
forced_win = You can force a win: { $play }; { $told ->
        [part] and so on, until { $last } completes your line.
       *[all] then { $last } completes your line.
    }
line_blocked = play { $move }, and they must block at { $reply }
line_answered = play { $move }, and their best try is { $reply }
line_forked = play { $move } for two threats, of which they can block one, say { $reply }
open_three = With { $move } you have an open three: three in a row with both ends, { $ends }, free to play.
open_two = With { $move } and { $disc } you have an open two: one more disc makes three in a row with both ends free, which is too late to block.
forces_reply = Play { $move } to keep your opponent busy: it threatens to win at { $win }, so they must block there.
stops_double_threat = { $place ->
        [here] Take { $move } first, or your opponent plays there and makes two threats at once.
       *[elsewhere] Play { $move } to stop a trap: your opponent was about to make two threats at once by playing { $forks }.
    }
blocks_open_two = Play { $move } to close the open two at { $discs }, before it grows into three in a row with both ends free.
prepares_double_threat = Play { $move } to lay a trap: unless you are stopped, { $forks } will then make two threats at once.
follow_up = Play { $move }, then always answer in the same column{ $count ->
        [0] {""}
       *[other] {" "}(but if they take { $loose }, take another of those)
    }: { $rows ->
        [even] the even rows above their discs are yours
        [odd] the odd rows above their discs are yours
       *[mixed] they run out of safe moves first
    }, and you win at { $threat } if not sooner.
follow_up_line = Play { $move }, then always answer in the same column{ $count ->
        [0] {""}
       *[other] {" "}(but if they take { $loose }, take another of those)
    }: the { $rows ->
        [odd] odd
       *[even] even
    } rows above their discs are yours, and they cannot stop your line from { $from } to { $to }.
follow_up_draw = Play { $move }, then always answer in the same column{ $count ->
        [0] {""}
       *[other] {" "}(but if they take { $loose }, take another of those)
    }: that way your opponent can never complete a line.
closes_column = Play { $move } to close a column: you would win at { $threat }, so your opponent cannot safely play { $below } beneath it.
parity_threat = Play { $move } to set a threat at { $threat }: { $rows ->
        [odd] it is on an odd row, and as the board fills up the odd rows tend to fall to you, the first player.
       *[even] it is on an even row, and as the board fills up the even rows tend to fall to you, the second player.
    }
undercuts_threat = Play { $move } to set a threat at { $threat }, right under your opponent's at { $above }: the lower threat comes into play first.
sets_threat = Play { $move } to set a threat for later: you will need only { $threat } to complete a line.
stops_threat = Take { $move } before your opponent does: with it they would need only { $threat } to complete a line.
waiting_move = Wait with { $move }, and leave { $below } alone: your opponent would win on top of it, at { $threat }.
keeps_threat = Play { $move }, and leave { $below } to your opponent: if you fill it, they can block your threat at { $threat }.
avoids_forced_loss = { $place ->
        [here] Take { $move } now: if you play { $other }, your opponent takes { $reply } and forces a win in { $moves } moves.
       *[elsewhere] Play { $move } rather than { $other }, after which your opponent plays { $reply } and forces a win in { $moves } moves.
    }
avoids_giving_cell = Play { $move } rather than { $other }, which would let your opponent play { $above } on top and set a threat at { $threat }.
avoids_worse_move = Play { $move } rather than { $other }, which { $cost ->
        [win] lets the win slip
       *[loss] loses in the long run
    } if your opponent plays well.
builds_line = Play { $move } to link up with { $discs }, { $shape ->
        [row] in a row where you still have room for a line.
        [column] in a column where you still have room for a line.
        [diagonal] on a diagonal where you still have room for a line.
       *[several] so that your lines grow in more than one direction.
    }
spoils_line = { $count ->
        [1] Play { $move } to crowd your opponent's disc at { $discs }: it leaves that disc fewer ways to make a line.
       *[other] Play { $move } to get in your opponent's way: it cuts into { $shape ->
                [row] the row
                [column] the column
                [diagonal] the diagonal
               *[several] the lines
            } that they were building with { $discs }.
    }
builds_and_spoils = Play { $move }, which does two jobs: it links up with your { $mine }, and gets in the way of their { $theirs }.
centre = Take the centre with { $move }: more lines run through the middle of the board than along its sides.
most_lines = Play { $move }: it lies on { $count ->
        [one] a line
       *[other] { $count } lines
    } that you can still complete, and no other move lies on more.
only_legal_move = Play { $move }, the only move left.
only_safe_move = Play { $move }, the only safe move: anywhere else, your opponent wins on top of your disc.
last_try = Play { $move } and hope for a slip: your opponent can win with { $reply }, but still has to see it.
no_safe_move = No move is safe any more: after { $move } your opponent can win at { $wins }.
no_lines_left = Play { $move }: after it nobody has room for a line, so the game will be a draw.
quiet = Play { $move }, a quiet move that passes the turn to your opponent.

## Reasons against a reviewed move, which may be either player's

missed_win = There was a win at { $wins }, and { $move } passed it over.
missed_block = The opponent was about to win at { $wins }, and { $move } does not block that.
played_under_threat = Playing { $move } lets the opponent win right on top of it, at { $above }.
allowed_double_threat = After { $move } the opponent can play { $reply } and threaten { $wins } at once, and only one can be blocked.
allowed_stacked_threat = After { $move } the opponent can play { $reply } and stack two threats: blocking { $lower } lets them win on top at { $upper }.
allowed_forced_win = After { $move } the opponent can force a win in { $moves } moves, starting with { $reply } and ending at { $last }.
missed_double_threat = Instead of { $move }, { $better } would have won by threatening { $wins } at once.
missed_forced_win = Instead of { $move }, { $better } would have forced a win in { $moves } moves.
allowed_follow_up = After { $move } the opponent can play { $reply } and then just answer each move, until the board fills up and { $threat } falls to them.
allowed_threat = After { $move } the opponent can play { $reply } and set a threat at { $threat }{ $rows ->
        [odd] , on an odd row, which tends to fall to the first player.
        [even] , on an even row, which tends to fall to the second player.
       *[mixed] .
    }
wasted_threat = Playing { $move } wastes a threat: the opponent had to stay out of that column, and can now simply block at { $threat }.
idle_threat = Playing { $move } makes a threat, but the opponent just blocks it at { $reply }.
gave_cell = Playing { $move } opens up { $reply } on top of it, and no move suits the opponent better.
missed_threat = Instead of { $move }, { $better } would have set a lasting threat at { $threat }.
left_line = Playing { $move } leaves the opponent free to build on { $discs }, where { $better } would have got in the way.
fewer_lines = Of the lines that could still be completed, { $better } lies on { $most } and { $move } on { $count ->
        [0] none
       *[other] only { $count }
    }.
lost_win = With best play the game was won before { $move }, and after it { $now ->
        [loss] is lost
        [draw] is a draw
       *[unknown] no longer is
    }.
lost_draw = With best play the game could be held before { $move }, and after it is lost.
weaker = { $basis ->
        [proof] With best play { $better } does better than { $move }.
       *[chances] Nothing is proven, but { $better } looks more promising than { $move }.
    }

## A hint's first step, which names no cell

nudge_win = You can win right now.
nudge_block = Your opponent is about to win.
nudge_fork = Look for a move that makes two threats at once.
nudge_stack = Look for a way to have two threats, one right on top of the other.
nudge_zugzwang = Your opponent is running out of safe moves.
nudge_forced_win = You can force a win in { $moves } moves.
nudge_force = Look for a threat that your opponent has to answer.
nudge_stop_fork = Your opponent is laying a trap with two threats in it.
nudge_prepare = Get ready to make two threats at once.
nudge_plan = Think about who gets which cells as the board fills up.
nudge_threat = Look for a threat that cannot be blocked yet.
nudge_wait = There is a column that you had better leave alone.
nudge_careful = Take care: a move that looks good here has a catch.
nudge_spoil = See what your opponent is building, and get in its way.
nudge_build = Look for a cell that works together with your discs.
nudge_both = Look for a cell that helps you and hinders your opponent.
nudge_room = Look for a cell that many lines run through.
nudge_no_choice = You have no real choice here.
nudge_last_try = You can no longer stop everything, so make your opponent find the win.
nudge_lost = You have run out of safe moves.
nudge_quiet = A quiet move will do here.

## The second and third steps

look_own = Look at your { $count ->
        [one] disc
       *[other] discs
    } at { $cells }.
look_theirs = Look at your opponent's { $count ->
        [one] disc
       *[other] discs
    } at { $cells }.
look_threat = Think about who will get { $cells }.
look_tempting = Before you play { $cells }, think about your opponent's answer.
look_choice = { $count ->
        [one] Only { $cells } is left.
       *[other] Choose among { $cells }.
    }
step_move = Play { $move }.

## What is proven about a hint. $moves counts the winner's

outlook_win_now = That wins the game.
outlook_win = With best play you win in { $moves } moves, counting this one.
outlook_only_win = No other move wins, and best play takes { $moves } moves, counting this one.
outlook_some_win = This move is proven to win, though not yet how quickly.
outlook_draw = With best play the game is a draw.
outlook_only_draw = This is the only move that holds the draw.
outlook_no_loss = This move is proven not to lose, but a win is not proven.
outlook_loss = { $moves ->
        [one] Your opponent can win with their next move, whatever you play.
       *[other] With perfect play your opponent wins in { $moves } moves, and no move holds out longer than this one.
    }
outlook_some_loss = With perfect play your opponent wins, and this looks like the longest defence, though that is not proven.
outlook_move_loses = This move loses against perfect play, but no better one was found in time.
outlook_unknown = Who wins is not proven, so this is the best guess in the time allowed.

## A review's summary. $ply counts both players' moves

summary_empty = There are no moves to review.
summary_won = The { $player ->
        [first] first
       *[second] second
    } player won on move { $ply }.
summary_drawn = The game ended in a draw on move { $ply }.
summary_unfinished = The game is still going after move { $ply }.
summary_error = The key moment was move { $ply }, when the { $player ->
        [first] first
       *[second] second
    } player chose { $move } and { $better } was better.
summary_last_chance = The { $player ->
        [first] first
       *[second] second
    } player's last chance was on move { $ply }, with { $better } instead of { $move }.
summary_slide = The { $player ->
        [first] first
       *[second] second
    } player's chances fell most on move { $ply }, with { $move }.
summary_clean = The review finds no mistake on either side.
summary_mistakes = The first player made { $first ->
        [0] no mistake
        [one] one mistake
       *[other] { $first } mistakes
    }, and the second { $second ->
        [0] none
        [one] one
       *[other] { $second }
    }.
