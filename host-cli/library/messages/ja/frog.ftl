board-size = マスの数は2〜{ $most }にしてください
not-a-truth = 2/3、0.75、75%のように、0から1までの確率を入力してください
truth-too-fine = 値が細かすぎます。小数点以下9桁までにするか、2/3のような分数にしてください
start-off-board = 開始マス{ $start }は盤の外です。1〜{ $squares }のマスを入力してください
truths-too-fine = 2つの確率の共通の分母が10^9を超えます。どちらも小数点以下9桁までに丸めてください
not-a-mark = { $text }は1〜{ $most }のマスでも、20-29のような範囲でもありません
marks-grouped = カンマや空白は目印の区切りになります。1,050ではなく1050と書いてください
no-marks = 目印がありません。1,4,9のようにマスを並べるか、noneと入力してください
mark-off-board = 目印{ $mark }は{ $squares }マスの盤の外です。この目印を消すか、{ $setting }を増やしてください
not-moves = 左・そのまま・右の重みを、1:0:1や1:2:7のように3つの整数で入力してください
no-moves = 重みがすべて0です。少なくとも1つは0より大きくしてください
moves-too-large = 重みの合計は{ $most }までです。もっと小さい数に丸めてください
no-croaks = 鳴き声がありません。PPNPNのようにPとNを入力してください
not-a-croak = { $number }番目の鳴き声が{ $text }になっています。使えるのはPとN、区切りの空白とカンマだけです
no-such-croak = { $at }番目の鳴き声はありません。1〜{ $count }を入力してください
no-path = この鳴き声に合う経路はなく、確率は0です
exact-takes-no-walk = 計算方法「厳密」では{ $setting }を使えません。{ $cure }を選んでください
naive-takes-no-walk = 素朴な答えと{ $setting }は同時に使えません。どちらかを外してください

too-many-croaks = 鳴き声が多すぎます。上限は{ $most }回ですが、{ $count }回あります
too-much-work = 計算量が多すぎます。マス数×鳴き声の数が{ $size }で、どの計算方法でも上限は{ $most }です。マスか鳴き声を減らしてください
too-much-together =
    計算量が多すぎます。全部で{ $work }ステップかかりますが、上限は{ $most }です。
    求める項目を減らすか、マスか鳴き声を減らしてください
too-much-for-method = 計算量が多すぎます。{ $measure }が{ $size }で、上限は{ $most }です。{ $setting }で対数を求めてください
measure-exact = 厳密計算のマス数×鳴き声の数²
measure-fixed = 固定小数点計算のマス数×鳴き声の数
exact-too-large = 厳密計算には{ $mebibytes } MiB必要ですが、上限は{ $most } GiBです。{ $setting }で対数を求めてください
trace-too-long = 1回ごとの経過を出せるのは鳴き声{ $most }回までですが、{ $count }回あります。経過の表示を外してください
naive-too-long = 素朴な答えを出せるのは鳴き声{ $most }回までですが、{ $count }回あります。素朴な答えの表示を外してください

frog-subject = { $squares }マスで{ $count }回鳴き、毎回{ $truth }の確率で本当のことを言う場合です。計算方法は{ $method }です。
frog-subject-primes =
    { $squares }マスで{ $count }回鳴き、素数のマスでは{ $truth }、それ以外では{ $elsewhere }の確率で本当のことを言う場合です。
    計算方法は{ $method }です。
frog-subject-marked =
    { $squares }マスで{ $count }回鳴き、目印のマスでは{ $truth }、それ以外では{ $elsewhere }の確率で本当のことを言う場合です。
    計算方法は{ $method }です。
frog-marks =
    { $count ->
        [0] 目印のあるマスはありません。
       *[other] 目印のあるマスは{ $marks }です。
    }
frog-start = カエルはマス{ $start }から出発します。
frog-moves = 左・そのまま・右の重みは{ $left }:{ $stay }:{ $right }です。
frog-ring = マス{ $squares }とマス1は隣どうしです。
squares-tie = ほかに{ $count }個のマス（{ $squares }）が、最後のマスと同じ確率です。
method-exact = 厳密
method-fixed = 固定小数点
method-float = 浮動小数点
chance-plain = { $chance }
chance-fraction = { $fraction }（約{ $rounded }）
chance-long-fraction = 約{ $rounded }（{ $digits }桁の分数）
chance-about = 約{ $rounded }（常用対数は{ $log }）
chance-between = 約{ $rounded }（確実に10^{ $lower }以上10^{ $upper }以下）
naive-mistake = これは鳴き声を互いに独立とみなした値です。実際には、どの鳴き声も次のマスの手がかりになります。
path-chance = この経路を通り、かつこの鳴き声になる確率は約{ $chance }です。
path-unlikely = カエルがこの経路の終点にいる可能性は高くありません。マス{ $low }〜{ $high }にいる確率は{ $chance }です。
paths-favour-ends = 盤の端では跳ぶ向きが1つに決まるため、最も確からしい経路は端に寄りがちです。
paths-elsewhere = ほかの場所の経路は、1本ずつではこれを上回りませんが、本数がずっと多いのです。

figure-frog = カエルがいたと思われる場所
figure-frog-subtitle = { $squares }マスで、{ $count }回の鳴き声から推定しています。
axis-square = マス
axis-croak = 鳴き声
axis-chance-per = { $count }マスあたりの確率（鳴き声全体）
axis-close-up = マス{ $low }〜{ $high }：確率{ $chance }
key-chance-per = { $count }マスあたりの確率
key-primes = 素数
key-marked-squares = 目印
key-path = 最も確からしい経路
key-path-apart = 最も確からしい経路（範囲外の{ $low }〜{ $high }）

croaks-chance = この鳴き声になる確率
croaks-chance-is = この鳴き声になる確率は約{ $chance }です。
naive-answer = 素朴な答え：{ $chance }
about-frog-figure = 鳴き声ごとの、カエルがいたと思われる場所
likeliest-at = すべての鳴き声から見て、{ $at }回目にいた可能性が高いマスは次のとおりです。
frog-is-on = { $at }回目の位置は、マス{ $square }が最有力です（{ $chance }）。
frog-is-on-one-of = { $at }回目の位置は、マス{ $square }ほか{ $others }マスが最有力です（各{ $chance }）。
likeliest-table = 可能性が高いマス
trace-table = 1回ごとの経過
heading-square = マス
heading-croak = 鳴き声
heading-so-far = ここまでの確率
heading-likeliest = 最有力のマス
heading-its-chance = その確率
