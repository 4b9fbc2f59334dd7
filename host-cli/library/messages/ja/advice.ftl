off-the-step = { $time }は刻み幅{ $step }秒の倍数ではありません。タイムを丸めるか、{ $setting }を細かくしてください
coarser-step = { $cause }。{ $setting }を大きくしてください
gap-not-reached = 最適値との差が1e-9以内になるランダム宣言が見つかりませんでした
time-far-off =
    { $read }は{ $usual }とおよそ10倍以上違うため、意図と違う読み方をしているようです。
    56.30は秒、1:18は分と秒として読むので、56:30や1:18:00のように書くか、これで正しければ{ $seconds }sのように単位を付けてください
runners-far-apart = { $read }前後と{ $usual }前後では、同じ試合の記録とは思えません。2人とも正しい記録か確かめてください
colon-missing =
    { $seconds }は秒として読むと{ $read }ですが、{ $usual }などのタイムには{ $meant }のほうが合います。
    コロンを入れて書くか、これで正しければ{ $seconds }sと書いてください
or-give-the-unit = { $cause }。ファイル全体の単位は{ $setting }で指定できます
which-clock = ファイルには両方の計測があり、あなたの最低保証は実時間で{ $real }、ゲーム内時間で{ $game }です。この試合はどちらの計測ですか？
no-shared-clock = 1人目は{ $mine }、2人目は{ $rival }ですが、試合の計測方法は1つです。このゲームで両者が一致するなら、1人目に{ $say_mine }、2人目に{ $say_rival }を指定してください
answer-clock = { $clock }（このファイルの自己ベストは{ $best }）
whose-file = このファイルはどちらの走者のものですか？{ $setting }は、同じ走者のものとも、もう1人のものとも取れます
answer-mine-and-later = 自分のファイルで、タイムはその後の記録
answer-mine-and-best = 自分のファイルで、自己ベストも自分のもの
answer-rivals = 相手のファイル
series-length = 先取本数は1〜{ $most }にしてください
series-over = { $first_to }本先取のシリーズは、{ $mine }-{ $rival }ですでに決着しています
score-without-series = スコアを使うには、何本先取かも入力してください

safest-guarantees = 相手が何を宣言しても、勝率{ $chance }が最低保証されます。
safest-met = このタイムの達成率は{ $chance }です。
safest-needs-best = このタイムの達成率は{ $chance }です。達成には自己ベスト（{ $best }）の更新が必要です。
safest-under-sum-of-best = このタイムの達成率は{ $chance }です。区間ベスト合計（{ $sum }）よりも速いタイムです。
slow-on-purpose = あえて遅いタイムです。後手になれば自分はまず失敗せず、相手が失敗すれば勝てます。
slow-on-purpose-unsure = あえて遅いタイムです。後手になり、相手が失敗して自分が達成すれば勝てます。
lopsided-faster = 一方的な試合です。あなたのほうがずっと速いので、余裕のあるタイムを宣言しましょう。
lopsided-rival-fails = 一方的な試合です。相手はほとんど完走できていません。
lopsided-for = あなたが大きく有利な試合です。
lopsided-slower = 一方的な試合です。相手のほうがずっと速く、どう宣言してもその差は埋まりません。
lopsided-fails = 一方的な試合です。あなたはほとんど完走できておらず、どう宣言してもその差は埋まりません。
lopsided-against = 相手が大きく有利な試合です。

mix-helps = 宣言をランダムに選ぶと、最低保証は{ $chance }に上がります。
mix-adds-nothing = 宣言をランダムに選んでも、最低保証はほとんど上がりません。

aim-go-first = 先手を取る
why-go-first = たいてい先手になり、宣言を達成すれば勝ちです。
aim-hedge = 両にらみ
why-hedge = たいてい後手になりますが、相手の宣言が遅ければ先手を取れます。
aim-sure-time = 安全策
why-sure-time = 自分はまず失敗せず、相手がこれより速く宣言すればたいてい失敗します。
why-sure-if-finished = 完走すればたいてい達成でき、相手がこれより速く宣言すればたいてい失敗します。
aim-run-second = 後手に回る
why-run-second = 相手に先手を譲ります。自分はまず失敗しないので、相手が失敗すれば勝ちです。
why-run-second-unsure = 相手に先手を譲ります。相手が失敗して自分が達成すれば勝ちです。
play-met = 達成率{ $chance }
drawn-play = { $name }：{ $reason }
drawn-chances = 達成率は{ $met }、先手になる確率は{ $first }です。

other-rival = 相手が{ $change }場合、{ $time }の最低保証は{ $chance }で、最も手堅い宣言は{ $safest }になります。
other-rival-same = 相手が{ $change }場合、{ $time }の最低保証は{ $chance }で、やはりこれが最も手堅い宣言です。
race-chance = 通常のレースなら、あなたの勝率は{ $chance }です。

declared = { $time }を宣言したときの最低保証は{ $guarantee }です。
declared-against = { $time }を宣言すると、相手の{ $against }に対する勝率は{ $chance }、最低保証は{ $guarantee }です。
best-reply = 相手が{ $against }を宣言するなら、{ $time }を宣言しましょう。勝率は{ $chance }です。
best-reply-risk = 相手が別のタイムを宣言した場合、その最低保証は{ $chance }です。
one-of = { $times }のどれか
others-against-habits = 相手がいつもどおりなら、最も手堅い宣言の勝率は{ $safest }、ランダム宣言の勝率は{ $mix }です。
series = シリーズに勝つ確率は{ $chance }です。
series-mixed = 毎試合ランダムに宣言を選び直すと、シリーズに勝つ確率は{ $chance }です。
terms = { $clock }で、{ $step }秒刻みで計算しています。
terms-two-clocks = あなたは{ $mine }、相手は{ $rival }で、{ $step }秒刻みで計算しています。
who-is-who = あなた：{ $mine }。相手：{ $rival }。
source-named = { $file }
source-a-file = ファイル
source-a-best = 自己ベスト{ $best }
source-typed = 入力した記録{ $count }件
source-picked = { $whole }の{ $picked }
source-and-later = { $saved }と、その後の記録{ $count }件

last-run-is-old =
    { $whose ->
       *[mine] あなたの最後の記録は{ $day }で、半年以上前です。
        [rival] 相手の最後の記録は{ $day }で、半年以上前です。
    }
both-clocks =
    { $whose ->
       *[mine] あなたのファイルには2種類の計測があり、自己ベストは{ $clock }で{ $best }、{ $other_clock }で{ $unused }です。
            この試合は{ $clock }として計算しています。相手のタイムが{ $other_clock }なら、{ $setting }を選んでください。
        [rival] 相手のファイルには2種類の計測があり、自己ベストは{ $clock }で{ $best }、{ $other_clock }で{ $unused }です。
            この試合は{ $clock }として計算しています。あなたのタイムが{ $other_clock }なら、{ $setting }を選んでください。
    }
often-reset =
    { $whose ->
       *[mine] あなたはリセットが多いので、ファイルの記録は実力より少し良く見えるかもしれません。{ $setting }の目安は1%までです。
        [rival] 相手はリセットが多いので、ファイルの記録は実力より少し良く見えるかもしれません。{ $setting }の目安は1%までです。
    }

figure-advice = 最も手堅い宣言は{ $time }、最低保証は{ $chance }
panel-next-run = 次の走りがそのタイム以内に収まる確率
panel-guarantee = 宣言ごとの最低保証
panel-mix = ランダム宣言で各タイムを選ぶ割合
axis-time = タイム
axis-declared = 宣言タイム
key-me = あなた（自己ベスト{ $best }）
key-rival = 相手（自己ベスト{ $best }）
key-stand-in = 相手（あなたと同じ実力）
key-marks = 縦線は最近の完走、ひし形は自己ベスト、矢印は範囲外の完走です。
key-safest = 最も手堅い宣言：{ $time }
key-mix = ランダム宣言：{ $chance }
key-declared = あなたの宣言：{ $time }
key-against = 相手の宣言：{ $time }
mix-off-scale = このほか、ランダム宣言の{ $share }が範囲外にあります。
