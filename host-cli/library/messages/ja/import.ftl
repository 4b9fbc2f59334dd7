file-too-large = ファイルが大きすぎます。上限は{ $limit } MiBです
file-empty = ファイルが空です
not-an-encoding = { $text }という文字コードはありません。shift_jisやwindows-1252のように入力してください
not-text = NUL文字が含まれているため、{ $name }のテキストファイルとして読めません。UTF-8のCSVで保存し直してください
wrong-encoding = ファイルの文字コードが{ $name }ではありません。UTF-8で保存し直してください
which-encoding = ファイルの文字コードが{ $name }ではありません。どれですか？

a-picture = これは画像か動画です。タイマーのファイルか表を選ぶか、タイムを直接入力してください
a-document = これは文書ファイルです。タイムを1行に1つずつ、表かテキストファイルにコピーしてください
a-web-page = これはウェブページです。タイムの表をシートかテキストファイルにコピーするか、サイトのエクスポート機能を使ってください
a-layout = これはLiveSplitのレイアウトで、タイムは入っていません。「Save Splits」で保存した.lssファイルを選んでください
an-archive = これは圧縮ファイルか、対応していない形式の表です。展開するか、表を.xlsxかCSVで保存してください

unknown-name = { $name }という名前はありません。ファイルにあるのは{ $names }です。{ $setting }で1つ選んでください
no-events = { $name }という種目はありません。この表の種目は1つだけなので、{ $setting }の指定を外してください
no-names = { $name }という名前の走者・パズル・セッションは、ファイルにありません
nothing-to-select = ファイルの記録は1つだけなので、{ $name }の指定は使われません
list-and-more = { $items }など

json-damaged = JSONが{ $column }文字目で途切れているか、壊れています。保存またはダウンロードをやり直してください
json-unexpected = { $text }は、この形式のその位置には入らない値です
unknown-json =
    このJSONの種類がわかりません。読めるのは、LiveSplitの.lss、csTimerのエクスポート、Twisty Timerのエクスポートと
    バックアップ、racetime.ggのユーザーのレース一覧、splits.ioのJSON、表計算のブック、CSV、TSV、タイムの一覧です

xml-damaged = XMLが途切れているか、壊れています。保存またはダウンロードをやり直してください
xml-too-deep = XMLの入れ子が深すぎます。上限は{ $limit }階層です
not-livesplit = LiveSplitのファイルではありません。<Run>ではなく{ $root }で始まっています
livesplit-cut-off = ファイルが</Run>の前で途切れています。保存またはダウンロードをやり直してください
livesplit-twice = </Run>の後にもう1つ<Run>があります。LiveSplitのファイルは1つずつ読み込んでください
not-splits-io = splits.io形式の試行でも、その一覧でもありません
timer-time-negative = { $text }は負の値です
timer-time-garbled = { $text }は1000日以内のタイムとして読めません
too-many-attempts = 試行が多すぎます。上限は{ $limit }回です
too-many-segments = 区間が多すぎます。上限は{ $limit }個です
too-many-splits = 区間タイムが多すぎます。上限は{ $limit }個です

cstimer-empty = このcsTimerのエクスポートは、どのセッションも空です
cstimer-twice = ファイルにcsTimerのエクスポートが2つあり、ソルブが重複しているおそれがあります。新しいほうだけを残してください
cstimer-moves = セッション{ $session }は最少手数の競技で、記録はタイムではなく手数です。タイムを計ったセッションを選んでください
cstimer-multi-blind = セッション{ $session }は複数目隠しの競技で、タイムでは成績が決まりません。1個ずつ解いたセッションを選んでください
cstimer-solve = セッション{ $session }の{ $solve }番目のソルブ
not-a-solve = { $text }はペナルティとタイムの組として読めません
too-many-solves = ソルブが多すぎます。上限は{ $limit }回です
too-many-sessions = セッションが多すぎます。上限は{ $limit }個です

race-named = レース{ $name }
race-numbered = このracetime.ggファイルの{ $number }番目のレース
no-races = このracetime.ggのページにはレースがありません
no-entrants = レースに参加者の情報がなく、タイムがわかりません。アドレスの末尾に?show_entrants=true&per_page=100を付けて保存し直してください
race-without-time = 完走した参加者にfinish_timeがありません
race-status = { $text }は、doneやdnfのような状態として読めません
too-many-races = レースと参加者が多すぎます。上限は{ $limit }件です
more-pages = ファイルにあるのは{ $total }レース中{ $saved }レースです。残りも使うには、ほかのページをファイルの末尾に追加してください
only-entrant = すべてのレースに出ている唯一の走者、{ $name }の結果を読みました。別の走者は{ $setting }で選べます
only-team-races = チーム戦しかなく、個人のタイムがありません。個人戦のあるページを保存してください
team-races = チーム戦{ $count }件を除外しました
races-without-result = 結果のないレース{ $count }件を除外しました
