### The coach's sentences in Japanese, translated from en.ftl by a language model.

## Lists, which grow two parts at a time

list_comma = { $head }、{ $last }
list_and = { $head }、{ $last }
list_or = { $head }または{ $last }
list_then = { $head }、次に{ $last }
list_sentences = { $head }{ $last }

## Reasons for a hint, spoken to the player who is to move

wins = { $move }に打てば、{ $from }から{ $to }までのラインが完成します。
blocks = 相手のラインが完成しそうなので、{ $move }で止めましょう。
double_threat = { $move }に打つと{ $wins }で勝てるダブルリーチになり、相手は一つしか止められません。
stacked_threat = { $move }に打つとリーチが縦に二つ重なり、相手が{ $lower }を止めても、その上の{ $upper }で勝てます。
zugzwang = { $move }に打つと、相手は安全な手がないのに打つしかなくなり（ツークツワンク）、その駒の上の{ $wins }で勝てます。
forced_win = 必勝手順があり、{ $play }、{ $told ->
        [part] その先も続ければ{ $last }でラインが完成します。
       *[all] 最後に{ $last }でラインが完成します。
    }
line_blocked = { $move }に打てば相手は{ $reply }を止めるしかなく
line_answered = { $move }に打てば相手の最善は{ $reply }で
line_forked = { $move }でダブルリーチにすれば相手は{ $reply }など一つしか止められず
open_three = { $move }で、両端の{ $ends }がどちらも打てる三つ並び（活三）ができます。
open_two = { $move }と{ $disc }は両端の空いた二つ（活二）になり、あと一つ足すと、もう止められない三つ並びになります。
forces_reply = { $move }に打つと{ $win }でリーチになり、相手はそこを止めるしかありません。
stops_double_threat = { $place ->
        [here] 先に{ $move }を取らないと、相手がそこに打ってダブルリーチになります。
       *[elsewhere] 相手は{ $forks }でダブルリーチを狙っているので、{ $move }で防ぎましょう。
    }
blocks_open_two = { $discs }の活二が両端の空いた三つ並びになる前に、{ $move }で止めましょう。
prepares_double_threat = { $move }でわなを仕掛けると、相手が防がなければ次に{ $forks }でダブルリーチになります。
follow_up = { $move }に打ち、あとは常に相手と同じ列に応じれば{ $count ->
        [0] {""}
       *[other] （ただし相手が{ $loose }を取ったら、そのうちの別のマスを取ります）
    }、{ $rows ->
        [even] 相手の駒の上の偶数段があなたのものになり
        [odd] 相手の駒の上の奇数段があなたのものになり
       *[mixed] 相手の安全な手が先に尽きて
    }、遅くとも{ $threat }で勝てます。
follow_up_line = { $move }に打ち、あとは常に相手と同じ列に応じれば{ $count ->
        [0] {""}
       *[other] （ただし相手が{ $loose }を取ったら、そのうちの別のマスを取ります）
    }、相手の駒の上の{ $rows ->
        [odd] 奇数
       *[even] 偶数
    }段があなたのものになり、{ $from }から{ $to }までのラインは止められません。
follow_up_draw = { $move }に打ち、あとは常に相手と同じ列に応じれば{ $count ->
        [0] {""}
       *[other] （ただし相手が{ $loose }を取ったら、そのうちの別のマスを取ります）
    }、相手は決してラインを完成できません。
closes_column = { $move }に打つと{ $threat }で勝てる形になり、相手はその下の{ $below }に打てなくなります。
parity_threat = { $move }に打つと{ $threat }が勝ちマスになり、そこは盤が埋まるにつれて{ $rows ->
        [odd] 先手のあなたに回りやすい奇数段です。
       *[even] 後手のあなたに回りやすい偶数段です。
    }
undercuts_threat = { $move }に打つと相手の勝ちマス{ $above }のすぐ下の{ $threat }があなたの勝ちマスになり、下のほうが先に効いてきます。
sets_threat = { $move }に打つと、あとは{ $threat }だけでラインが完成する形になります。
stops_threat = 相手に{ $move }を取られると、あと{ $threat }だけでラインが完成する形になるので、先に取りましょう。
waiting_move = { $below }に打つとその上の{ $threat }で相手が勝つので、{ $move }で待ちましょう。
keeps_threat = 自分で{ $below }を埋めると勝ちマスの{ $threat }を止められてしまうので、そこは相手に任せて{ $move }に打ちましょう。
avoids_forced_loss = { $place ->
        [here] { $other }に打つと相手が{ $reply }を取って{ $moves }手で必ず勝つので、今すぐ{ $move }を取りましょう。
       *[elsewhere] { $other }に打つと相手が{ $reply }から{ $moves }手で必ず勝つので、{ $move }に打ちましょう。
    }
avoids_giving_cell = { $other }に打つと相手がその上の{ $above }を取って{ $threat }を勝ちマスにするので、{ $move }に打ちましょう。
avoids_worse_move = { $other }では相手に正しく応じられると{ $cost ->
        [win] 勝ちを逃す
       *[loss] いずれ負ける
    }ので、{ $move }に打ちましょう。
builds_line = { $move }に打って{ $discs }と連携させると、{ $shape ->
        [row] まだ完成できる横のラインが育ちます。
        [column] まだ完成できる縦のラインが育ちます。
        [diagonal] まだ完成できる斜めのラインが育ちます。
       *[several] 複数の方向にラインが育ちます。
    }
spoils_line = { $count ->
        [1] { $move }に打つと、{ $discs }にある相手の駒がラインを作る余地が減ります。
       *[other] { $move }に打って、相手が{ $discs }で作りかけている{ $shape ->
                [row] 横の
                [column] 縦の
                [diagonal] 斜めの
               *[several] 複数の
            }ラインを邪魔しましょう。
    }
builds_and_spoils = { $move }は、自分の{ $mine }と連携しながら相手の{ $theirs }を邪魔する一石二鳥の手です。
centre = 盤の中央は端よりも多くのラインが通るので、{ $move }で中央を取りましょう。
most_lines = { $move }はまだ完成できるライン{ $count }本に関わっていて、これより多い手はありません。
only_legal_move = 残っている手は{ $move }だけです。
only_safe_move = ほかの場所ではその上で相手に勝たれるので、安全な手は{ $move }だけです。
last_try = 相手は{ $reply }で勝てますが、気づかないこともあるので、{ $move }に打って望みをつなぎましょう。
no_safe_move = もう安全な手はなく、{ $move }のあと相手は{ $wins }で勝てます。
no_lines_left = { $move }のあとはどちらもラインを作る余地がなく、引き分けになります。
quiet = { $move }に打って、静かに相手へ手番を渡しましょう。

## Reasons for a hint where a line loses, and where discs can be popped

forces_line = { $moves ->
        [1] { $move }に打つと相手に安全な手がなくなり、たとえば{ $last }でラインを完成させるしかありません。
       *[other] { $move }に打てば{ $moves }手で必ず勝て、相手は安全な手が尽きて、たとえば{ $last }でラインを完成させるしかありません。
    }
avoids_line = { $cells }に打つと自分のラインが完成して負けるので、{ $move }に打ちましょう。
forbids_cell = { $move }に打てば、相手はその上の{ $above }に打つとラインが完成するので、その列に打てなくなります。
limits_safe_moves = { $move }に打つと、相手の安全な手は{ $safe }の{ $count }か所だけになります。
fewest_lines = { $move }は自分が完成させうるライン{ $count ->
        [0] に一本も関わらず
       *[other] のうち{ $count }本に関わるだけで
    }、これより少ない安全な手はないので、駒を離して打てます。
must_complete_line = どこに打っても自分のラインが完成するので、{ $move }でもほかの手でも同じです。
pop_wins = { $move }で自分の駒を抜くと列が下がり、{ $from }から{ $to }までのラインが完成します。
pop_defends = { $move }で自分の駒を抜くと列が下がり、相手は{ $wins }で勝てなくなります。
threatens_pop = { $move }のあと、{ $pops }で駒を抜いて勝つ狙いができます。
pop_shifts = { $move }で自分の駒を抜くと、{ $count ->
        [0] その列は空になります
       *[other] その上の駒{ $count }個が一段下がります
    }。

## Reasons against a reviewed move. $voice says who made it: the reader (you), their opponent, or with no reader, neutral

missed_win = { $voice ->
        [you] あなたは{ $wins }で勝てたのに、{ $move }で見逃しました。
        [opponent] あなたの相手は{ $wins }で勝てたのに、{ $move }で見逃しました。
       *[neutral] { $wins }で勝てたのに、{ $move }で見逃しました。
    }
missed_block = { $voice ->
        [you] 相手は{ $wins }で勝つところでしたが、あなたの{ $move }ではそれを止められません。
        [opponent] あなたは{ $wins }で勝つところで、相手の{ $move }ではそれを止められません。
       *[neutral] 相手は{ $wins }で勝つところでしたが、{ $move }ではそれを止められません。
    }
played_under_threat = { $voice ->
        [you] あなたが{ $move }に打つと、すぐ上の{ $above }で相手に勝たれます。
        [opponent] 相手が{ $move }に打ったので、あなたはすぐ上の{ $above }で勝てます。
       *[neutral] { $move }に打つと、すぐ上の{ $above }で相手に勝たれます。
    }
allowed_double_threat = { $voice ->
        [you] あなたの{ $move }のあと相手は
        [opponent] 相手の{ $move }のあとあなたは
       *[neutral] { $move }のあと相手は
    }{ $reply }で{ $wins }のダブルリーチを作れ、止められるのは一つだけです。
allowed_stacked_threat = { $voice ->
        [you] あなたの{ $move }のあと相手は{ $reply }でリーチを縦に重ねられ、{ $lower }を止めてもその上の{ $upper }で勝たれます。
        [opponent] 相手の{ $move }のあとあなたは{ $reply }でリーチを縦に重ねられ、{ $lower }を止められてもその上の{ $upper }で勝てます。
       *[neutral] { $move }のあと相手は{ $reply }でリーチを縦に重ねられ、{ $lower }を止めてもその上の{ $upper }で勝たれます。
    }
allowed_forced_win = { $voice ->
        [you] あなたの{ $move }のあと、相手には
        [opponent] 相手の{ $move }のあと、あなたには
       *[neutral] { $move }のあと、相手には
    }{ $reply }から{ $last }まで{ $moves }手の必勝手順があります。
missed_double_threat = { $move }ではなく{ $better }なら、{ $voice ->
        [you] あなたは
        [opponent] あなたの相手は
       *[neutral] {""}
    }{ $wins }のダブルリーチで勝てました。
missed_forced_win = { $move }ではなく{ $better }なら、{ $voice ->
        [you] あなたは
        [opponent] あなたの相手は
       *[neutral] {""}
    }{ $moves }手で必ず勝てました。
allowed_follow_up = { $voice ->
        [you] あなたの{ $move }のあと相手は
        [opponent] 相手の{ $move }のあとあなたは
       *[neutral] { $move }のあと相手は
    }{ $reply }に打ち、あとは応じ続けるだけで、盤が埋まるにつれて{ $threat }が手に入ります。
allowed_threat = { $voice ->
        [you] あなたの{ $move }のあと相手は{ $reply }に打って、{ $threat }を長く効く勝ちマスにできます。
        [opponent] 相手の{ $move }のあとあなたは{ $reply }に打って、{ $threat }を長く効く勝ちマスにできます。
       *[neutral] { $move }のあと相手は{ $reply }に打って、{ $rows ->
                [odd] 先手に回りやすい奇数段の
                [even] 後手に回りやすい偶数段の
               *[mixed] {""}
            }{ $threat }を勝ちマスにできます。
    }
wasted_threat = { $voice ->
        [you] { $move }はあなたの勝ちマスを無駄にする手で、その列に打てなかった相手が{ $threat }を簡単に止められるようになります。
        [opponent] 相手の{ $move }は勝ちマスを無駄にする手で、その列に打てなかったあなたが{ $threat }を簡単に止められるようになります。
       *[neutral] { $move }は勝ちマスを無駄にする手で、その列に打てなかった相手が{ $threat }を簡単に止められるようになります。
    }
idle_threat = { $voice ->
        [you] あなたの{ $move }はリーチになりますが、相手は{ $reply }で止めるだけです。
        [opponent] 相手の{ $move }はリーチになりますが、あなたは{ $reply }で止めれば済みます。
       *[neutral] { $move }はリーチになりますが、相手は{ $reply }で止めるだけです。
    }
gave_cell = { $voice ->
        [you] あなたが{ $move }に打つと、相手がちょうど欲しい{ $reply }がその上に空きます。
        [opponent] 相手が{ $move }に打ったので、あなたがちょうど欲しい{ $reply }がその上に空きます。
       *[neutral] { $move }に打つと、相手がちょうど欲しい{ $reply }がその上に空きます。
    }
missed_threat = { $move }ではなく{ $better }なら、{ $voice ->
        [you] あなたは
        [opponent] あなたの相手は
       *[neutral] {""}
    }{ $threat }に長く効く勝ちマスを作れました。
left_line = { $voice ->
        [you] あなたの{ $move }では相手が{ $discs }からラインを伸ばせますが、{ $better }なら邪魔できました。
        [opponent] 相手の{ $move }ではあなたが{ $discs }からラインを伸ばせますが、{ $better }なら邪魔されていました。
       *[neutral] { $move }では相手が{ $discs }からラインを伸ばせますが、{ $better }なら邪魔できました。
    }
fewer_lines = { $voice ->
        [you] あなたが
        [opponent] あなたの相手が
       *[neutral] {""}
    }まだ完成できたラインのうち、{ $better }は{ $most }本に関わりますが、{ $move }は{ $count ->
        [0] 一本も関わりません
       *[other] { $count }本だけです
    }。
lost_win = 最善を尽くせば{ $move }の前は{ $voice ->
        [you] あなたの
        [opponent] あなたの相手の
       *[neutral] {""}
    }勝ちでしたが、そのあとは{ $now ->
        [loss] 負けです
        [draw] 引き分けです
       *[unknown] 勝てません
    }{ $horizon ->
        [far] （ただし差が出るのはずっと先です）。
       *[near] 。
    }
lost_draw = 最善を尽くせば{ $move }の前は{ $voice ->
        [you] あなたは
        [opponent] あなたの相手は
       *[neutral] {""}
    }負けずに済みましたが、そのあとは負けです{ $horizon ->
        [far] （ただし差が出るのはずっと先です）。
       *[near] 。
    }
weaker = { $basis ->
        [proof] 最善を尽くした場合、
       *[chances] 証明はされていませんが、
    }{ $voice ->
        [you] あなたの
        [opponent] あなたの相手の
       *[neutral] {""}
    }{ $move }より{ $better }のほうが{ $basis ->
        [proof] 良い結果になります
       *[chances] 有望に見えます
    }。
completed_line = { $better }なら安全でしたが、{ $voice ->
        [you] あなたの
        [opponent] あなたの相手の
       *[neutral] {""}
    }{ $move }はラインを完成させるので負けになります。
allowed_zugzwang = { $voice ->
        [you] { $move }のあと相手が{ $reply }に打つと、あなたは
        [opponent] { $move }のあとあなたが{ $reply }に打つと、相手は
       *[neutral] { $move }のあと相手が{ $reply }に打つと、
    }どこに打ってもラインが完成してしまいます。
missed_zugzwang = { $move }ではなく{ $better }なら、{ $voice ->
        [you] あなたの相手
        [opponent] あなた
       *[neutral] 相手
    }はどこに打ってもラインが完成するところでした。
pop_gave_win = { $move }で列が下がり、{ $voice ->
        [you] あなたの相手
        [opponent] あなた
       *[neutral] 相手
    }{ $count ->
        [0] のラインが完成します
       *[other] は{ $wins }で勝てるようになります
    }。

## A hint's first step, which names no cell

nudge_win = 今すぐ勝てます。
nudge_block = 相手が勝つ寸前です。
nudge_fork = ダブルリーチになる手を探しましょう。
nudge_stack = リーチを縦に二つ重ねる方法を探しましょう。
nudge_zugzwang = 相手の安全な手が尽きかけています。
nudge_forced_win = { $moves }手で必ず勝てます。
nudge_force = 相手が応じるしかないリーチを探しましょう。
nudge_stop_fork = 相手がダブルリーチのわなを仕掛けています。
nudge_prepare = ダブルリーチの準備をしましょう。
nudge_plan = 盤が埋まっていくと、どのマスがどちらに回るか考えましょう。
nudge_threat = まだ止められない場所に勝ちマスを作る手を探しましょう。
nudge_wait = 触らないほうがよい列があります。
nudge_careful = 良さそうに見える手に落とし穴があるので、注意しましょう。
nudge_spoil = 相手が何を作っているかを見て、邪魔しましょう。
nudge_build = 自分の駒と連携するマスを探しましょう。
nudge_both = 自分を助けながら相手を邪魔するマスを探しましょう。
nudge_room = 多くのラインが通るマスを探しましょう。
nudge_no_choice = ここでは選ぶ余地がありません。
nudge_one_safe = ここで安全な手は一つだけです。
nudge_last_try = もうすべては防げないので、相手が勝ち筋を見つけられるか試しましょう。
nudge_lost = 安全な手がなくなりました。
nudge_quiet = ここは静かな手で十分です。
nudge_avoid_line = 打つと自分のラインが完成してしまうマスがあるので、注意しましょう。
nudge_forbid = 相手が打てないマスを空ける手を探しましょう。
nudge_keep_apart = 自分のラインがあまり通らないマスを探しましょう。
nudge_pop = 駒を抜くとどうなるか考えましょう。

## The second and third steps

look_own = { $cells }にある自分の駒{ $count }個に注目しましょう。
look_theirs = { $cells }にある相手の駒{ $count }個に注目しましょう。
look_threat = { $cells }をどちらが取ることになるか考えましょう。
look_tempting = { $cells }に打つ前に、相手の応手を考えましょう。
look_choice = { $count ->
        [1] 残っているのは{ $cells }だけです。
        [2] { $cells }のどちらかを選びましょう。
       *[other] { $cells }の中から選びましょう。
    }
step_move = { $move }に打ちましょう。

## What is proven about a hint. $moves counts the winner's

outlook_win_now = これで勝ちです。
outlook_win = 最善を尽くせば、この手を含めて{ $moves }手で勝てます。
outlook_only_win = 勝てるのはこの手だけで、最善を尽くせばこの手を含めて{ $moves }手かかります。
outlook_some_win = この手で勝てることは証明されていますが、手数はまだ分かりません。
outlook_draw = 双方が最善を尽くせば引き分けです。
outlook_only_draw = 引き分けを保てるのはこの手だけです。
outlook_no_loss = この手で負けないことは証明されていますが、勝ちは証明されていません。
outlook_loss = { $moves ->
        [1] どこに打っても、相手は次の手で勝てます。
       *[other] 相手が完璧に打てば{ $moves }手で負けますが、これより長く粘れる手はありません。
    }
outlook_loss_now = この手で負けになりますが、どの手でも同じです。
outlook_claim_draw = 代わりに引き分けを宣言でき、それより良いと分かっている手はありません。
outlook_some_loss = 相手が完璧に打てば負けで、証明はされていませんが、この手が最も長く粘れそうです。
outlook_move_loses = この手は完璧に打たれると負けますが、時間内により良い手は見つかりませんでした。
outlook_unknown = どちらが勝つかは証明されておらず、これは時間内での最善の推測です。

## A review's summary. $ply counts both players' moves, and $voice says whom the sentence is about

summary_empty = { $voice ->
        [you] あなたの対局には振り返る手がありません。
       *[neutral] 振り返る手がありません。
    }
summary_won = { $ply }手目で{ $voice ->
        [you] あなた
        [opponent] あなたの相手
       *[neutral] { $player ->
                [first] 先手
               *[second] 後手
            }
    }が勝ちました。
summary_drawn = { $voice ->
        [you] あなたの対局は
       *[neutral] {""}
    }{ $ply }手目で引き分けになりました。
summary_unfinished = { $ply }手目まで進み、{ $voice ->
        [you] あなたの
       *[neutral] {""}
    }対局はまだ続いています。
summary_error = 勝負の分かれ目は{ $ply }手目で、{ $voice ->
        [you] あなた
        [opponent] あなたの相手
       *[neutral] { $player ->
                [first] 先手
               *[second] 後手
            }
    }は{ $move }を選びましたが、{ $better }のほうが良い手でした。
summary_last_chance = { $voice ->
        [you] あなた
        [opponent] あなたの相手
       *[neutral] { $player ->
                [first] 先手
               *[second] 後手
            }
    }の最後のチャンスは{ $ply }手目で、{ $move }ではなく{ $better }に打つべきでした。
summary_slide = 勝負を分けたのは小さな緩手で、{ $voice ->
        [you] あなた
        [opponent] あなたの相手
       *[neutral] { $player ->
                [first] 先手
               *[second] 後手
            }
    }が{ $ply }手目に選んだ{ $move }でした。
summary_clean = { $voice ->
        [you] あなたにも相手にも
       *[neutral] どちらにも
    }ミスは見つかりませんでした。
summary_mistakes = ミスは先手が{ $first }回、後手が{ $second }回でした。
summary_your_mistakes = ミスはあなたが{ $yours }回、相手が{ $theirs }回でした。

## A report's habits, each with what to do about it. $count is the number of moves, and at least 2

habit_missed_win = 勝てる手を{ $count }回見逃しました。毎手、まず自分のラインが完成する手を探しましょう。
habit_missed_block = 相手のリーチを{ $count }回止め損ねました。相手が打つたびに、その駒の横、縦、両方の斜めを確かめましょう。
habit_played_under_threat = 相手の勝ちマスのすぐ下に{ $count }回打ちました。駒を落とす前に、その上のマスで相手に何ができるか確かめましょう。
habit_allowed_double_threat = 相手にダブルリーチを{ $count }回許しました。打つ前に相手の次の駒を各所に置いてみて、リーチが二つできる手を防ぎましょう。
habit_allowed_stacked_threat = 相手にリーチを縦に重ねる手を{ $count }回許しました。相手の二つのラインが上下に並ぶマスを必要とする列に注意し、早めに一方を切りましょう。
habit_allowed_forced_win = 相手に必勝手順を{ $count }回許しました。打つ前に、相手のリーチと自分の受けを順にたどり、その先を確かめましょう。
habit_missed_double_threat = ダブルリーチを{ $count }回見逃しました。毎手、勝ち方が二つ残る手を探しましょう。
habit_missed_forced_win = 必勝手順を{ $count }回見逃しました。相手の選択肢が少なくなる手から考え、最後までたどりましょう。
habit_allowed_follow_up = 相手が応じ続けるだけで勝てる形を{ $count }回許しました。相手に勝ちマスがあるときは、空きマスを数えて、どちらがその下に打つことになるか確かめましょう。
habit_allowed_threat = 相手に長く効く勝ちマスを{ $count }回許しました。相手のラインは、あと二つ足りないうちに邪魔しましょう。
habit_wasted_threat = 自分の勝ちマスの下に{ $count }回打ちました。相手はそこに打つと負けるので、そのマスは相手に任せましょう。
habit_idle_threat = 止められるだけのリーチを{ $count }回かけました。相手の受けが自分の得になるまで、リーチは取っておきましょう。
habit_gave_cell = 相手がちょうど欲しいマスを{ $count }回空けました。駒を落とす前に、その上のマスがどちらの得になるか考えましょう。
habit_missed_threat = 長く効く勝ちマスを{ $count }回見逃しました。最後のマスにまだ打てないラインはまだ止められないので、それを探しましょう。
habit_left_line = 相手にラインを自由に伸ばさせたことが{ $count }回ありました。相手の駒の邪魔にもなるマスを選びましょう。
habit_completed_line = 安全な手があるのにラインを{ $count }回完成させました。打つ前に、そのマスの横、縦、両方の斜めを確かめましょう。
habit_allowed_zugzwang = 最後の安全な手を奪われる形を{ $count }回許しました。終盤は、双方に残っている安全な手を数えましょう。
habit_missed_zugzwang = 相手の安全な手をなくす機会を{ $count }回見逃しました。相手の安全な手が少ないときは、最後の一つを奪う手を探しましょう。
habit_pop_gave_win = 自分で駒を抜いて相手に勝ちを{ $count }回与えました。抜く前に、その列の相手の駒がどこに落ちるか確かめましょう。
