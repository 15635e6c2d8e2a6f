### The coach's sentences. docs/explanations.md defines each key, and says how to add a language.
### A variable is a cell or a list of cells, unless the message selects on it or it is a count, such as $moves or $ply.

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

## Reasons for a hint where a line loses, and where discs can be popped

forces_line = { $moves ->
        [1] Play { $move }, and your opponent has no safe move: they must complete a line, say at { $last }.
       *[other] Play { $move } to force a win in { $moves } moves: your opponent runs out of safe moves and must complete a line, say at { $last }.
    }
avoids_line = Play { $move }, and stay off { $cells }: a disc of yours there would complete a line and lose.
forbids_cell = Play { $move } to close a column: your opponent cannot touch { $above } on top of it without completing a line.
limits_safe_moves = Play { $move }, which leaves your opponent { $count ->
        [1] only one safe move
       *[other] only { $count } safe moves
    }, at { $safe }.
fewest_lines = Play { $move } to keep your discs apart: it lies on { $count ->
        [0] no line
        [1] just one line
       *[other] { $count } lines
    } that you could still complete, and no safe move lies on fewer.
must_complete_line = Every move completes a line of yours, so { $move } is no worse than any other.
pop_wins = Pop your disc with { $move }: the column falls and completes your line from { $from } to { $to }.
pop_defends = Pop your disc with { $move }: the column falls, and your opponent can no longer win with { $wins }.
threatens_pop = Play { $move }, and you threaten to win by popping a disc, with { $pops }.
pop_shifts = Pop your disc with { $move }{ $count ->
        [0] , which leaves its column empty.
        [1] , and the disc above it falls one row.
       *[other] , and the { $count } discs above it fall one row.
    }

## Reasons against a reviewed move. $voice says who made it: the reader (you), their opponent, or with no reader, neutral

missed_win = { $voice ->
        [you] You had a win at { $wins }, and { $move } passed it over.
        [opponent] Your opponent had a win at { $wins }, and passed it over with { $move }.
       *[neutral] There was a win at { $wins }, and { $move } passed it over.
    }
missed_block = { $voice ->
        [you] Your opponent was about to win at { $wins }, and { $move } does not block that.
        [opponent] You were about to win at { $wins }, and your opponent's { $move } does not block that.
       *[neutral] The opponent was about to win at { $wins }, and { $move } does not block that.
    }
played_under_threat = { $voice ->
        [you] Playing { $move } lets your opponent win right on top of it, at { $above }.
        [opponent] Your opponent's { $move } lets you win right on top of it, at { $above }.
       *[neutral] Playing { $move } lets the opponent win right on top of it, at { $above }.
    }
allowed_double_threat = After { $move } { $voice ->
        [you] your opponent
        [opponent] you
       *[neutral] the opponent
    } can play { $reply } and threaten { $wins } at once, and only one can be blocked.
allowed_stacked_threat = { $voice ->
        [you] After { $move } your opponent can play { $reply } and stack two threats: if you block { $lower }, they win on top at { $upper }.
        [opponent] After { $move } you can play { $reply } and stack two threats: if your opponent blocks { $lower }, you win on top at { $upper }.
       *[neutral] After { $move } the opponent can play { $reply } and stack two threats: blocking { $lower } lets them win on top at { $upper }.
    }
allowed_forced_win = After { $move } { $voice ->
        [you] your opponent
        [opponent] you
       *[neutral] the opponent
    } can force a win in { $moves } moves, starting with { $reply } and ending at { $last }.
missed_double_threat = { $voice ->
        [you] Instead of { $move }, you could have won with { $better }, which threatens { $wins } at once.
        [opponent] Instead of { $move }, your opponent could have won with { $better }, which threatens { $wins } at once.
       *[neutral] Instead of { $move }, { $better } would have won by threatening { $wins } at once.
    }
missed_forced_win = { $voice ->
        [you] Instead of { $move }, you could have forced a win in { $moves } moves with { $better }.
        [opponent] Instead of { $move }, your opponent could have forced a win in { $moves } moves with { $better }.
       *[neutral] Instead of { $move }, { $better } would have forced a win in { $moves } moves.
    }
allowed_follow_up = { $voice ->
        [you] After { $move } your opponent can play { $reply } and then just answer each of your moves, until the board fills up and { $threat } falls to them.
        [opponent] After { $move } you can play { $reply } and then just answer each move, until the board fills up and { $threat } falls to you.
       *[neutral] After { $move } the opponent can play { $reply } and then just answer each move, until the board fills up and { $threat } falls to them.
    }
allowed_threat = { $voice ->
        [you] After { $move } your opponent can play { $reply } and set a lasting threat at { $threat }.
        [opponent] After { $move } you can play { $reply } and set a lasting threat at { $threat }.
       *[neutral] After { $move } the opponent can play { $reply } and set a threat at { $threat }{ $rows ->
                [odd] , on an odd row, which tends to fall to the first player.
                [even] , on an even row, which tends to fall to the second player.
               *[mixed] .
            }
    }
wasted_threat = { $voice ->
        [you] Playing { $move } wastes your threat: your opponent had to stay out of that column, and can now simply block at { $threat }.
        [opponent] Your opponent's { $move } wastes a threat: you had to stay out of that column, and can now simply block at { $threat }.
       *[neutral] Playing { $move } wastes a threat: the opponent had to stay out of that column, and can now simply block at { $threat }.
    }
idle_threat = { $voice ->
        [you] Playing { $move } makes a threat, but your opponent just blocks it at { $reply }.
        [opponent] Your opponent's { $move } makes a threat, but you can just block it at { $reply }.
       *[neutral] Playing { $move } makes a threat, but the opponent just blocks it at { $reply }.
    }
gave_cell = { $voice ->
        [you] Playing { $move } opens up { $reply } on top of it, which is just the cell that your opponent wants.
        [opponent] Your opponent's { $move } opens up { $reply } on top of it, which is just the cell that you want.
       *[neutral] Playing { $move } opens up { $reply } on top of it, which is just the cell that the opponent wants.
    }
missed_threat = { $voice ->
        [you] Instead of { $move }, you could have set a lasting threat at { $threat } with { $better }.
        [opponent] Instead of { $move }, your opponent could have set a lasting threat at { $threat } with { $better }.
       *[neutral] Instead of { $move }, { $better } would have set a lasting threat at { $threat }.
    }
left_line = { $voice ->
        [you] Playing { $move } leaves your opponent free to build on { $discs }, where { $better } would have got in the way.
        [opponent] Your opponent's { $move } leaves you free to build on { $discs }, where { $better } would have got in your way.
       *[neutral] Playing { $move } leaves the opponent free to build on { $discs }, where { $better } would have got in the way.
    }
fewer_lines = Of the lines that { $voice ->
        [you] you could still complete
        [opponent] your opponent could still complete
       *[neutral] could still be completed
    }, { $better } lies on { $most } and { $move } on { $count ->
        [0] none
       *[other] only { $count }
    }.
lost_win = With perfect play { $voice ->
        [you] your
        [opponent] your opponent's
       *[neutral] the
    } game was won before { $move }, and after that move it { $now ->
        [loss] is lost
        [draw] is a draw
       *[unknown] no longer is
    }{ $horizon ->
        [far] , though that shows only far ahead.
       *[near] .
    }
lost_draw = With perfect play { $voice ->
        [you] your
        [opponent] your opponent's
       *[neutral] the
    } game could be held before { $move }, and after that move it is lost{ $horizon ->
        [far] , though that shows only far ahead.
       *[near] .
    }
weaker = { $basis ->
        [proof] With perfect play { $better } does better than
       *[chances] Nothing is proven, but { $better } looks more promising than
    } { $voice ->
        [you] your { $move }
        [opponent] your opponent's { $move }
       *[neutral] { $move }
    }.
completed_line = { $voice ->
        [you] Your { $move }
        [opponent] Your opponent's { $move }
       *[neutral] Playing { $move }
    } completes a line and so loses, where { $better } was safe.
allowed_zugzwang = { $voice ->
        [you] After { $move } your opponent can play { $reply }, and then every move of yours completes a line.
        [opponent] After { $move } you can play { $reply }, and then every move of your opponent's completes a line.
       *[neutral] After { $move } the opponent can play { $reply }, and then every answer completes a line.
    }
missed_zugzwang = Instead of { $move }, { $better } would have left { $voice ->
        [you] your opponent
        [opponent] you
       *[neutral] the opponent
    } no move that does not complete a line.
pop_gave_win = The pop { $move } lets its column fall, which gives { $voice ->
        [you] your opponent
        [opponent] you
       *[neutral] the opponent
    } { $count ->
        [0] a line
       *[other] a win with { $wins }
    }.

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
nudge_one_safe = Only one move is safe here.
nudge_last_try = You can no longer stop everything, so make your opponent find the win.
nudge_lost = You have run out of safe moves.
nudge_quiet = A quiet move will do here.
nudge_avoid_line = Take care: some cell here would complete a line of yours.
nudge_forbid = Look for a way to open up a cell that your opponent cannot touch.
nudge_keep_apart = Look for a cell that few of your lines run through.
nudge_pop = Think about what a pop would do.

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
        [1] Only { $cells } is left.
        [2] Choose between { $cells }.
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
outlook_loss_now = That loses the game, as every move does.
outlook_claim_draw = You can claim a draw instead, and no move is known to do better.
outlook_some_loss = With perfect play your opponent wins, and this looks like the longest defence, though that is not proven.
outlook_move_loses = This move loses against perfect play, but no better one was found in time.
outlook_unknown = Who wins is not proven, so this is the best guess in the time allowed.

## A review's summary. $ply counts both players' moves, and $voice says whom the sentence is about

summary_empty = { $voice ->
        [you] Your game has no moves to review.
       *[neutral] There are no moves to review.
    }
summary_won = { $voice ->
        [you] You won on move { $ply }.
        [opponent] Your opponent won on move { $ply }.
       *[neutral] The { $player ->
                [first] first
               *[second] second
            } player won on move { $ply }.
    }
summary_drawn = { $voice ->
        [you] Your
       *[neutral] The
    } game ended in a draw on move { $ply }.
summary_unfinished = { $voice ->
        [you] Your
       *[neutral] The
    } game is still going after move { $ply }.
summary_error = The key moment was move { $ply }, when { $voice ->
        [you] you
        [opponent] your opponent
       *[neutral] the { $player ->
                [first] first
               *[second] second
            } player
    } chose { $move } and { $better } was better.
summary_last_chance = { $voice ->
        [you] Your
        [opponent] Your opponent's
       *[neutral] The { $player ->
                [first] first
               *[second] second
            } player's
    } last chance was on move { $ply }, with { $better } instead of { $move }.
summary_slide = The game turned on a small slip, when { $voice ->
        [you] you
        [opponent] your opponent
       *[neutral] the { $player ->
                [first] first
               *[second] second
            } player
    } chose { $move } on move { $ply }.
summary_clean = { $voice ->
        [you] The review finds no mistake by you or your opponent.
       *[neutral] The review finds no mistake on either side.
    }
summary_mistakes = The first player made { $first ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $first } mistakes
    }, and the second player made { $second ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $second } mistakes
    }.
summary_your_mistakes = You made { $yours ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $yours } mistakes
    }, and your opponent made { $theirs ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $theirs } mistakes
    }.

## A report's habits, each with what to do about it. $count is the number of moves, and at least 2

habit_missed_win = On { $count } turns you passed over a winning move. Start every turn by looking for a move that completes your line.
habit_missed_block = On { $count } turns you left a win of your opponent's unblocked. After each of their moves, look along the row, the column and both diagonals of the new disc.
habit_played_under_threat = On { $count } turns you played right under a threat. Before you drop a disc, check what your opponent could do with the cell above it.
habit_allowed_double_threat = On { $count } turns you let your opponent make two threats at once. Before you move, try their next disc in each place, and stop any that would threaten twice.
habit_allowed_stacked_threat = On { $count } turns you let your opponent stack two threats. Watch for a column in which two of their lines need cells right on top of each other, and break one line early.
habit_allowed_forced_win = On { $count } turns you let your opponent force a win. Before you move, follow each threat that they could make and your block, and see where that leads.
habit_missed_double_threat = On { $count } turns you passed over two threats at once. On each turn, look for a move that leaves you two ways to win.
habit_missed_forced_win = On { $count } turns you passed over a forced win. Look first at the moves that leave your opponent little choice, and follow them to the end.
habit_allowed_follow_up = On { $count } turns you let your opponent win by just answering your moves. When they have a threat, count the free cells to see who will have to play under it.
habit_allowed_threat = On { $count } turns you let your opponent set a lasting threat. Get in the way of their lines while these still lack two discs.
habit_wasted_threat = On { $count } turns you played under your own threat. Leave that cell to your opponent, who cannot take it without losing.
habit_idle_threat = On { $count } turns you made a threat that was simply blocked. Save a threat until the block does something for you.
habit_gave_cell = On { $count } turns you opened up just the cell that your opponent wanted. Before you drop a disc, ask whom the cell above it helps.
habit_missed_threat = On { $count } turns you passed over a lasting threat. Look for lines whose last cell cannot be played yet, since those cannot be blocked yet either.
habit_left_line = On { $count } turns you left your opponent free to build a line. Prefer cells that also get in the way of their discs.
habit_completed_line = On { $count } turns you completed a line while a safe move was left. Before you play a cell, look along its row, its column and both diagonals.
habit_allowed_zugzwang = On { $count } turns you let your opponent take your last safe move. Near the end, count the safe moves that each side has left.
habit_missed_zugzwang = On { $count } turns you passed over leaving your opponent no safe move. When they have few left, look for a move that takes the last one.
habit_pop_gave_win = On { $count } turns your own pop gave your opponent a win. Before you pop, see where each of their discs in that column will land.
