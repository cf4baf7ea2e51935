<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Lessons</name>
    <message>
        <source>Bandwidth over size</source>
        <translation>帯域幅÷サイズ</translation>
    </message>
    <message>
        <source>One pass for each token</source>
        <translation>1トークンごとに1回の読み出し</translation>
    </message>
    <message>
        <source>Each token needs every weight read once. How many times a second can 200 GB/s read 5 GB?</source>
        <translation>トークンごとに、すべての重みを1回読み出します。200 GB/s では 5 GB を1秒に何回読み出せるでしょうか？</translation>
    </message>
    <message>
        <source>{bandwidth} over {read} gives at most {ceiling}. Real programs reach about {expected}.</source>
        <translation>{bandwidth} を {read} で割ると、最大で {ceiling} です。実際のプログラムでは約 {expected} になります。</translation>
    </message>
    <message>
        <source>Twice the bandwidth</source>
        <translation>帯域幅を2倍に</translation>
    </message>
    <message>
        <source>What happens to the ceiling when the bandwidth doubles?</source>
        <translation>帯域幅が2倍になると、上限はどうなるでしょうか？</translation>
    </message>
    <message>
        <source>It goes from {before_ceiling} to {ceiling}: the ceiling is in proportion to the bandwidth.</source>
        <translation>{before_ceiling} から {ceiling} になります。上限は帯域幅に比例します。</translation>
    </message>
    <message>
        <source>Twice the model</source>
        <translation>モデルを2倍に</translation>
    </message>
    <message>
        <source>And when the model doubles?</source>
        <translation>では、モデルが2倍になると？</translation>
    </message>
    <message>
        <source>From {before_ceiling} to {ceiling}. The line stays, and the model moves along it.</source>
        <translation>{before_ceiling} から {ceiling} になります。直線は変わらず、モデルがその上を移動します。</translation>
    </message>
    <message>
        <source>Slope and intercept</source>
        <translation>傾きと切片</translation>
    </message>
    <message>
        <source>Twelve runs, one line</source>
        <translation>12回の測定と1本の直線</translation>
    </message>
    <message>
        <source>One laptop ran twelve models. What do the slope and the intercept of this line mean?</source>
        <translation>1台のノートPCで12個のモデルを実行しました。この直線の傾きと切片は何を意味するでしょうか？</translation>
    </message>
    <message>
        <source>The slope is the bandwidth that was reached, {fit_bandwidth}. The intercept, {fit_fixed}, is a cost that every token pays.</source>
        <translation>傾きからは、実際に出た帯域幅 {fit_bandwidth} がわかります。切片の {fit_fixed} は、どのトークンにもかかるコストです。</translation>
    </message>
    <message>
        <source>Predict the hidden run</source>
        <translation>隠れた測定を予測する</translation>
    </message>
    <message>
        <source>The largest run is hidden. It read {hidden_size} for each token. How long did a token take?</source>
        <translation>最も大きい測定を隠してあります。1トークンあたり {hidden_size} を読み出しました。1トークンにかかった時間は？</translation>
    </message>
    <message>
        <source>The line through the other runs says {hidden_predicted}. The laptop took {hidden_measured}.</source>
        <translation>ほかの測定を通る直線からの予測は {hidden_predicted} です。ノートPCの実測は {hidden_measured} でした。</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>Fewer bits, fewer bytes</source>
        <translation>ビットが減ればバイトも減る</translation>
    </message>
    <message>
        <source>The same model is stored with about 5 bits a weight instead of 16. How much faster is it?</source>
        <translation>同じモデルを、重み1つあたり16ビットではなく約5ビットで保存します。どれだけ速くなるでしょうか？</translation>
    </message>
    <message>
        <source>It reads {read} instead of {before_read}, and goes from {before_expected} to {expected}.</source>
        <translation>読み出し量が {before_read} から {read} に減り、速度は {before_expected} から {expected} になります。</translation>
    </message>
    <message>
        <source>Smaller returns</source>
        <translation>効果は小さくなる</translation>
    </message>
    <message>
        <source>Does going on down to 3 bits bring as much again?</source>
        <translation>さらに3ビットまで下げると、同じだけ速くなるでしょうか？</translation>
    </message>
    <message>
        <source>It goes from {before_expected} to {expected}. Fixed costs do not shrink with the weights, and the answers get worse.</source>
        <translation>{before_expected} から {expected} になります。重みが小さくなっても固定コストは減らず、回答の質は下がります。</translation>
    </message>
    <message>
        <source>Capacity against bandwidth</source>
        <translation>容量と帯域幅</translation>
    </message>
    <message>
        <source>The fast card</source>
        <translation>速いカード</translation>
    </message>
    <message>
        <source>This card has twice the bandwidth of a large Mac. Which of them runs a 70B model faster?</source>
        <translation>このカードの帯域幅は大容量の Mac の2倍です。70B モデルが速く動くのはどちらでしょうか？</translation>
    </message>
    <message>
        <source>The card gives {before_expected} and the Mac {expected}. Bandwidth only counts for what fits.</source>
        <translation>カードは {before_expected}、Mac は {expected} です。帯域幅が効くのは、メモリに収まる分だけです。</translation>
    </message>
    <message>
        <source>The small model</source>
        <translation>小さいモデル</translation>
    </message>
    <message>
        <source>And with a model that fits both?</source>
        <translation>では、どちらにも収まるモデルなら？</translation>
    </message>
    <message>
        <source>The Mac gives {before_expected} and the card {expected}. Now bandwidth decides.</source>
        <translation>Mac は {before_expected}、カードは {expected} です。今度は帯域幅で決まります。</translation>
    </message>
    <message>
        <source>Mixtures of experts</source>
        <translation>混合エキスパート（MoE）</translation>
    </message>
    <message>
        <source>Stored, but not read</source>
        <translation>保持しても読み出さない</translation>
    </message>
    <message>
        <source>Another model is almost as large, but each token uses only a few of its experts. How fast is it?</source>
        <translation>別のモデルはほぼ同じ大きさですが、各トークンは一部のエキスパートしか使いません。速度はどのくらいでしょうか？</translation>
    </message>
    <message>
        <source>It stores {stored} and reads {read}, so the speed goes from {before_expected} to {expected}.</source>
        <translation>{stored} のうち読み出すのは {read} なので、速度は {before_expected} から {expected} になります。</translation>
    </message>
    <message>
        <source>It must still fit</source>
        <translation>それでも収まる必要がある</translation>
    </message>
    <message>
        <source>If it reads so little, can an 8 GiB card hold it?</source>
        <translation>読み出しがこれほど少ないなら、8 GiB のカードに収まるでしょうか？</translation>
    </message>
    <message>
        <source>{fit} The expected speed is {expected}.</source>
        <translation>{fit}予想速度は {expected} です。</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>The cache is read too</source>
        <translation>キャッシュも読み出す</translation>
    </message>
    <message>
        <source>The conversation grows to 65,536 tokens. Does the model slow down?</source>
        <translation>会話が 65,536 トークンまで伸びました。モデルは遅くなるでしょうか？</translation>
    </message>
    <message>
        <source>Each token now reads {cache} of cache as well, and the speed goes from {before_expected} to {expected}.</source>
        <translation>各トークンが {cache} のキャッシュも読み出すため、速度は {before_expected} から {expected} になります。</translation>
    </message>
    <message>
        <source>A smaller cache</source>
        <translation>キャッシュを小さく</translation>
    </message>
    <message>
        <source>What does storing the cache with 8 bits change?</source>
        <translation>キャッシュを8ビットで保存すると、何が変わるでしょうか？</translation>
    </message>
    <message>
        <source>The offload cliff</source>
        <translation>オフロードの崖</translation>
    </message>
    <message>
        <source>Just too large</source>
        <translation>わずかに大きすぎる</translation>
    </message>
    <message>
        <source>A larger model leaves about a sixth of its layers in system RAM. Does it lose a sixth of its speed?</source>
        <translation>より大きいモデルでは、レイヤーの約6分の1がシステム RAM に残ります。速度の低下も6分の1で済むでしょうか？</translation>
    </message>
    <message>
        <source>{fit} The speed goes from {before_expected} to {expected}.</source>
        <translation>{fit}速度は {before_expected} から {expected} になります。</translation>
    </message>
    <message>
        <source>The slow part decides</source>
        <translation>遅い部分で決まる</translation>
    </message>
    <message>
        <source>Where does the time of that model go?</source>
        <translation>このモデルは何に時間を使っているでしょうか？</translation>
    </message>
    <message>
        <source>{bottleneck} Times add, so a little slow memory outweighs a lot of fast memory.</source>
        <translation>{bottleneck}時間は足し算なので、少量の遅いメモリが大量の速いメモリより大きく影響します。</translation>
    </message>
    <message>
        <source>Prefill against decode</source>
        <translation>プリフィルとデコード</translation>
    </message>
    <message>
        <source>Reading is not writing</source>
        <translation>読むのと書くのは別</translation>
    </message>
    <message>
        <source>Is a prompt read as slowly as a reply is written?</source>
        <translation>プロンプトを読むのは、応答を書くのと同じくらい遅いのでしょうか？</translation>
    </message>
    <message>
        <source>The prompt is read at {prefill}, and the reply written at {expected}. One pass over the weights serves many prompt tokens.</source>
        <translation>プロンプトは {prefill} で読まれ、応答は {expected} で書かれます。重みを1回読み出すだけで、プロンプトの多くのトークンを処理できます。</translation>
    </message>
    <message>
        <source>A long prompt</source>
        <translation>長いプロンプト</translation>
    </message>
    <message>
        <source>How long is the wait before the first token when the prompt is eight times as long?</source>
        <translation>プロンプトが8倍の長さになると、最初のトークンまでの待ち時間はどうなるでしょうか？</translation>
    </message>
    <message>
        <source>It goes from {before_first_token} to {first_token}. Arithmetic limits the prompt, and bandwidth the reply.</source>
        <translation>{before_first_token} から {first_token} になります。プロンプトは演算性能で、応答は帯域幅で制限されます。</translation>
    </message>
    <message>
        <source>Batching</source>
        <translation>バッチ処理</translation>
    </message>
    <message>
        <source>Sharing one pass</source>
        <translation>1回の読み出しを共有</translation>
    </message>
    <message>
        <source>Eight people use the same card at once. Does each get an eighth of the speed?</source>
        <translation>8人が同じカードを同時に使います。1人あたりの速度は8分の1になるでしょうか？</translation>
    </message>
    <message>
        <source>Each gets {expected}, where one alone got {before_expected}. Together they get {total}, since they share each read of the weights.</source>
        <translation>1人だけなら {before_expected} のところ、各自 {expected} になります。重みの読み出しを共有するため、合計では {total} です。</translation>
    </message>
    <message>
        <source>What is not shared</source>
        <translation>共有されないもの</translation>
    </message>
    <message>
        <source>What happens when each of them has a long conversation?</source>
        <translation>全員が長い会話をすると、どうなるでしょうか？</translation>
    </message>
    <message>
        <source>Each now gets {expected}. Every user has a cache of their own: {cache} in all.</source>
        <translation>各自 {expected} になります。キャッシュはユーザーごとに必要で、合計 {cache} です。</translation>
    </message>
    <message>
        <source>Is this claim possible?</source>
        <translation>この報告値はあり得る？</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <translation>話がうますぎる</translation>
    </message>
    <message>
        <source>Someone reports 45 tokens/s for an 8 GB model on a laptop with 80 GB/s. Can it be?</source>
        <translation>80 GB/s のノートPCで、8 GB のモデルが 45 トークン/秒で動いたという報告があります。あり得るでしょうか？</translation>
    </message>
    <message>
        <source>{claim}</source>
        <translation>{claim}</translation>
    </message>
    <message>
        <source>Too good, but true</source>
        <translation>うますぎるが本当</translation>
    </message>
    <message>
        <source>Someone reports 50 tokens/s for a 63 GB model on a machine with 256 GB/s. Can it be?</source>
        <translation>256 GB/s のマシンで、63 GB のモデルが 50 トークン/秒で動いたという報告があります。あり得るでしょうか？</translation>
    </message>
    <message>
        <source>It is a mixture of experts, and reads only {read} for each token. Its ceiling is {ceiling}.</source>
        <translation>これは MoE モデルで、1トークンあたり {read} しか読み出しません。上限は {ceiling} です。</translation>
    </message>
    <message>
        <source>The cache goes from {before_cache} to {cache}. That saves memory. Less is read but it must be unpacked, so the speed goes from {before_expected} to {expected}.</source>
        <translation>キャッシュは {before_cache} から {cache} になり、メモリを節約できます。読み出す量は減りますが展開が必要なため、速度は {before_expected} から {expected} になります。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>No measurements</source>
        <translation>測定データなし</translation>
    </message>
    <message>
        <source>My own figures</source>
        <translation>値を自分で入力</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新しいセット</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Parameters (B)</source>
        <translation>パラメータ (B)</translation>
    </message>
    <message>
        <source>Active (B)</source>
        <translation>アクティブ (B)</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>最大コンテキスト</translation>
    </message>
    <message>
        <source>To make it fit:</source>
        <translation>収めるには：</translation>
    </message>
    <message>
        <source>How fast a model generates, and whether it fits.</source>
        <translation>モデルの生成速度と、メモリに収まるかどうか。</translation>
    </message>
    <message>
        <source>One estimate for each row of a table, as CSV.</source>
        <translation>表の各行の推定値を CSV で出力します。</translation>
    </message>
    <message>
        <source>Search the devices.</source>
        <translation>デバイスを検索します。</translation>
    </message>
    <message>
        <source>Search the models.</source>
        <translation>モデルを検索します。</translation>
    </message>
    <message>
        <source>The bytes that a model file holds, and reads for each token.</source>
        <translation>モデルファイルのバイト数と、1トークンあたりの読み出し量。</translation>
    </message>
    <message>
        <source>The runs in a runtime&apos;s output or a table.</source>
        <translation>ランタイムの出力や表に含まれる測定。</translation>
    </message>
    <message>
        <source>The line through those runs.</source>
        <translation>それらの測定を通る直線。</translation>
    </message>
    <message>
        <source>The model, model file or size of the runs with this name.</source>
        <translation>この名前の測定のモデル、モデルファイル、またはサイズ。</translation>
    </message>
    <message>
        <source>Measure this machine.</source>
        <translation>このマシンを測定します。</translation>
    </message>
    <message>
        <source>Timed runs of each model.</source>
        <translation>モデルごとの測定回数。</translation>
    </message>
    <message>
        <source>Tokens in each run.</source>
        <translation>1回の測定のトークン数。</translation>
    </message>
    <message>
        <source>The bandwidth that a reported speed implies.</source>
        <translation>報告された速度に必要な帯域幅。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>コマンド：</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方：%1</translation>
    </message>
    <message>
        <source>Print JSON in place of a table.</source>
        <translation>表の代わりに JSON を出力します。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>For the model given: %1</source>
        <translation>指定したモデルの場合：%1</translation>
    </message>
    <message>
        <source>All cores together read system memory at %1.</source>
        <translation>全コア合計でのシステムメモリの読み出し速度は %1 です。</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Could be</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Not in the catalogue</source>
        <translation>カタログにありません</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>トークン/秒</translation>
    </message>
    <message>
        <source>File (GB)</source>
        <translation>ファイル (GB)</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Give it with %1.</source>
        <translation>%1 で指定してください。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Read per token</source>
        <translation>読み出し/トークン</translation>
    </message>
    <message>
        <source>Cache per 1,024 tokens</source>
        <translation>キャッシュ/1,024トークン</translation>
    </message>
    <message>
        <source>Devices that could do it</source>
        <translation>達成できそうなデバイス</translation>
    </message>
    <message>
        <source>%1 is out of range. Use %2 to %3.</source>
        <translation>%1 は範囲外です。%2～%3 で指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not a finite number in a unit that fits here.</source>
        <translation>「%1」は、ここで使える単位の有限の数値ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a number or one of: %2.</source>
        <translation>「%1」は数値でも、次のいずれでもありません：%2。</translation>
    </message>
    <message>
        <source>“%1” could mean a fraction or thousands. Leave out the mark, or give fewer or more than three decimals.</source>
        <translation>「%1」は小数とも桁区切りとも読めます。区切り記号を省くか、小数部を3桁以外にしてください。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 は整数ではありません。</translation>
    </message>
    <message>
        <source>“%1” is unknown. Did you mean: %2?</source>
        <translation>「%1」は不明です。もしかして：%2？</translation>
    </message>
    <message>
        <source>A value is needed.</source>
        <translation>値が必要です。</translation>
    </message>
    <message>
        <source>A value is needed here, or for one of: %1.</source>
        <translation>ここか、次のいずれかに値が必要です：%1。</translation>
    </message>
    <message>
        <source>%1 does not go with what is set for: %2.</source>
        <translation>%1 は次の設定と両立しません：%2。</translation>
    </message>
    <message>
        <source>“%1” cannot share one machine. Only discrete cards can be mixed, up to 16.</source>
        <translation>「%1」は1台のマシンに同居できません。混在できるのは単体のカードのみで、最大16枚です。</translation>
    </message>
    <message>
        <source>“%1” is not supported.</source>
        <translation>「%1」には対応していません。</translation>
    </message>
    <message>
        <source>No row names the columns. Expected headings such as: %1.</source>
        <translation>列名の行がありません。次のような見出しが必要です：%1。</translation>
    </message>
    <message>
        <source>Two columns have this meaning. Remove or rename one.</source>
        <translation>同じ意味の列が2つあります。一方を削除するか、名前を変更してください。</translation>
    </message>
    <message>
        <source>The row has %1 values for %2 columns. Put quotes around a value that holds the separator.</source>
        <translation>列は %2 個ですが、この行には値が %1 個あります。区切り文字を含む値は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>A quote is never closed, or the row is longer than 1 MiB.</source>
        <translation>引用符が閉じられていないか、行が 1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Rows with an error: %1. The error column says why.</source>
        <translation>エラーのある行：%1。理由は error 列にあります。</translation>
    </message>
    <message>
        <source>A line needs at least two runs of different sizes: one alone cannot tell bandwidth from fixed cost.</source>
        <translation>直線を引くには、サイズの異なる測定が2件以上必要です。1件だけでは帯域幅と固定コストを区別できません。</translation>
    </message>
    <message>
        <source>All runs have the same size, so they cannot tell bandwidth from fixed cost. Add a smaller or a larger model.</source>
        <translation>すべての測定が同じサイズのため、帯域幅と固定コストを区別できません。より小さいか大きいモデルを追加してください。</translation>
    </message>
    <message>
        <source>Larger models are no slower in these runs, so memory bandwidth is not what limits them and no line fits.</source>
        <translation>これらの測定では大きいモデルでも遅くなっていません。制約はメモリ帯域幅ではないため、直線を当てはめられません。</translation>
    </message>
    <message>
        <source>The content is damaged or of another kind.</source>
        <translation>内容が壊れているか、形式が異なります。</translation>
    </message>
    <message>
        <source>The content is damaged or of another kind (%1).</source>
        <translation>内容が壊れているか、形式が異なります（%1）。</translation>
    </message>
    <message>
        <source>It was saved by a newer Tokenline (format %1). Update Tokenline to open it.</source>
        <translation>新しいバージョンの Tokenline（形式 %1）で保存されています。開くには Tokenline を更新してください。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>サイズが上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1.</source>
        <translation>件数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>It is not a GGUF file, a safetensors folder or a config.json.</source>
        <translation>GGUF ファイル、safetensors フォルダー、config.json のいずれでもありません。</translation>
    </message>
    <message>
        <source>The header describes more than the file holds. The download may be incomplete.</source>
        <translation>ヘッダーの記述に対してファイルの内容が足りません。ダウンロードが不完全な可能性があります。</translation>
    </message>
    <message>
        <source>The model cannot be worked out without: %1.</source>
        <translation>モデルの算出には次の情報が必要です：%1。</translation>
    </message>
    <message>
        <source>No Ollama answers at %1. Start it, or set OLLAMA_HOST.</source>
        <translation>%1 で Ollama が応答しません。起動するか、OLLAMA_HOST を設定してください。</translation>
    </message>
    <message>
        <source>Ollama replied with an error: %1</source>
        <translation>Ollama がエラーを返しました：%1</translation>
    </message>
    <message>
        <source>Ollama did not answer in time.</source>
        <translation>Ollama が時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>It stopped after too few tokens to be timed.</source>
        <translation>計測に必要なトークン数に達する前に停止しました。</translation>
    </message>
    <message>
        <source>Cancelled. Finished runs are kept.</source>
        <translation>キャンセルしました。完了した測定は保持されます。</translation>
    </message>
    <message>
        <source>The file is missing or cannot be opened.</source>
        <translation>ファイルが存在しないか、開けません。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>読み込めません：%1。</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>書き込めません：%1。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>The line implies more than the peak bandwidth, which cannot be. The sizes may be too close together, or more than is read per token.</source>
        <translation>直線がピーク帯域幅を超える値を示していますが、これはあり得ません。サイズどうしが近すぎるか、1トークンあたりの実際の読み出し量より大きい可能性があります。</translation>
    </message>
    <message>
        <source>The fixed cost is negative, which cannot be. The larger models may have spilled or throttled.</source>
        <translation>固定コストが負になっていますが、これはあり得ません。大きいモデルで RAM へのあふれやスロットリングが起きた可能性があります。</translation>
    </message>
    <message>
        <source>Size explains little of these times, so something other than bandwidth limits them.</source>
        <translation>これらの時間はサイズではほとんど説明できないため、帯域幅以外の要因が制約になっています。</translation>
    </message>
    <message>
        <source>These runs come from different set-ups. Fit one set-up at a time.</source>
        <translation>構成の異なる測定が混ざっています。構成ごとに近似してください。</translation>
    </message>
    <message>
        <source>This model lies far outside the measured sizes, so the fitted speed is a guess.</source>
        <translation>このモデルは測定したサイズの範囲から大きく外れているため、近似による速度は推測にすぎません。</translation>
    </message>
    <message>
        <source>%1 + size ÷ %2</source>
        <translation>%1 + サイズ ÷ %2</translation>
    </message>
    <message>
        <source>95%: %1 to %2</source>
        <translation>95%：%1～%2</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>近似直線</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Effective bandwidth</source>
        <translation>実効帯域幅</translation>
    </message>
    <message>
        <source>Fixed cost</source>
        <translation>固定コスト</translation>
    </message>
    <message>
        <source>Share of the peak</source>
        <translation>ピーク比</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>%1 に対して</translation>
    </message>
    <message>
        <source>largest miss %1</source>
        <translation>最大のずれ %1</translation>
    </message>
    <message>
        <source>Leave-one-out error</source>
        <translation>一個抜き検証の誤差</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>最悪 %1</translation>
    </message>
    <message>
        <source>ms/token</source>
        <translation>ms/トークン</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 トークン/秒</translation>
    </message>
    <message>
        <source>prompt and generation timed together</source>
        <translation>プロンプトと生成をまとめた計測</translation>
    </message>
    <message>
        <source>a run of one token, which times nothing</source>
        <translation>1トークンのみで計測にならない測定</translation>
    </message>
    <message>
        <source>nothing was generated</source>
        <translation>何も生成されていない</translation>
    </message>
    <message>
        <source>an error reply</source>
        <translation>エラー応答</translation>
    </message>
    <message>
        <source>a total or an average</source>
        <translation>合計または平均</translation>
    </message>
    <message>
        <source>a value that is cut off, no number or impossible</source>
        <translation>途切れた値、数値でない値、またはあり得ない値</translation>
    </message>
    <message>
        <source>Skipped %1: %2.</source>
        <translation>%1 件をスキップ：%2。</translation>
    </message>
    <message>
        <source>Left out of the fit for their different set-up: %1.</source>
        <translation>構成が異なるため近似から除外：%1 件。</translation>
    </message>
    <message>
        <source>Runs that need their model: %1. An MoE reads only part of its file, and “%2” is not in the catalogue.</source>
        <translation>モデルの指定が必要な測定：%1 件。MoE はファイルの一部しか読み出さず、「%2」はカタログにありません。</translation>
    </message>
    <message>
        <source>Runs that need their model: %1. The text does not give its size.</source>
        <translation>モデルの指定が必要な測定：%1 件。テキストにサイズの記載がありません。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>A device from the catalogue; a+b mixes cards.</source>
        <translation>カタログのデバイス。a+b でカードを混在できます。</translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation>カード枚数</translation>
    </message>
    <message>
        <source>How many of the device work together.</source>
        <translation>同時に使うデバイスの数。</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>帯域幅</translation>
    </message>
    <message>
        <source>Peak memory bandwidth of one device, in GB/s.</source>
        <translation>デバイス1台のピークメモリ帯域幅（GB/s）。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Memory of one device, in GiB.</source>
        <translation>デバイス1台のメモリ（GiB）。</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translation>使用可能メモリ</translation>
    </message>
    <message>
        <source>What a model may use of one device&apos;s memory, in GiB.</source>
        <translation>デバイス1台のメモリのうち、モデルが使える量（GiB）。</translation>
    </message>
    <message>
        <source>System RAM</source>
        <translation>システム RAM</translation>
    </message>
    <message>
        <source>Of the computer around a card, in GiB.</source>
        <translation>カードを搭載するPCの値（GiB）。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>A model from the catalogue, or the path of a model file.</source>
        <translation>カタログのモデル、またはモデルファイルのパス。</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>How the weights are stored, such as Q4_K_M.</source>
        <translation>重みの保存形式（Q4_K_M など）。</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>ファイルサイズ</translation>
    </message>
    <message>
        <source>The size of the weights, such as 4.9 GB or 3.56 GiB.</source>
        <translation>重みのサイズ（4.9 GB、3.56 GiB など）。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ数</translation>
    </message>
    <message>
        <source>All parameters, in billions.</source>
        <translation>総パラメータ数（10億単位）。</translation>
    </message>
    <message>
        <source>Active parameters</source>
        <translation>アクティブパラメータ</translation>
    </message>
    <message>
        <source>Those that one token uses, in billions. Fewer than all in a mixture of experts.</source>
        <translation>1トークンが使うパラメータ数（10億単位）。MoE では総数より少なくなります。</translation>
    </message>
    <message>
        <source>Bits per weight</source>
        <translation>重みあたりビット数</translation>
    </message>
    <message>
        <source>The average over the whole file.</source>
        <translation>ファイル全体の平均。</translation>
    </message>
    <message>
        <source>Context tokens</source>
        <translation>コンテキスト長</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>キャッシュサイズ</translation>
    </message>
    <message>
        <source>The cache of all sequences, in place of the one worked out from the context.</source>
        <translation>全シーケンスのキャッシュ。コンテキストから算出した値の代わりに使います。</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>キャッシュ形式</translation>
    </message>
    <message>
        <source>How the cache is stored.</source>
        <translation>キャッシュの保存形式。</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>同時ユーザー数</translation>
    </message>
    <message>
        <source>Sequences generated at the same time.</source>
        <translation>同時に生成するシーケンスの数。</translation>
    </message>
    <message>
        <source>Prompt tokens</source>
        <translation>プロンプト長</translation>
    </message>
    <message>
        <source>Reply tokens</source>
        <translation>応答トークン数</translation>
    </message>
    <message>
        <source>The length of the reply.</source>
        <translation>応答の長さ。</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>ランタイム</translation>
    </message>
    <message>
        <source>The program that runs the model.</source>
        <translation>モデルを実行するプログラム。</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>バックエンド</translation>
    </message>
    <message>
        <source>How the runtime drives the device.</source>
        <translation>ランタイムがデバイスを動かす方式。</translation>
    </message>
    <message>
        <source>Flash attention</source>
        <translation>Flash Attention</translation>
    </message>
    <message>
        <source>Saves time and memory at long context.</source>
        <translation>長いコンテキストで時間とメモリを節約します。</translation>
    </message>
    <message>
        <source>Split across cards</source>
        <translation>カード間の分割</translation>
    </message>
    <message>
        <source>Splitting layers adds memory; splitting tensors adds bandwidth too.</source>
        <translation>レイヤー分割ではメモリが増え、テンソル分割では帯域幅も増えます。</translation>
    </message>
    <message>
        <source>Layers on the GPU</source>
        <translation>GPU 上のレイヤー数</translation>
    </message>
    <message>
        <source>auto spills what does not fit, all never spills, and a number counts the output layer.</source>
        <translation>auto は収まらない分を RAM に置き、all は RAM に置きません。数値は出力レイヤーを含めて数えます。</translation>
    </message>
    <message>
        <source>Expert layers in RAM</source>
        <translation>RAM 上の MoE レイヤー</translation>
    </message>
    <message>
        <source>Keeps the experts of this many layers in system RAM.</source>
        <translation>この数のレイヤーのエキスパートをシステム RAM に置きます。</translation>
    </message>
    <message>
        <source>Adjustable share</source>
        <translation>任意の割合</translation>
    </message>
    <message>
        <source>The share of the ceiling that the adjustable row shows.</source>
        <translation>調整可能な行に表示する、上限に対する割合。</translation>
    </message>
    <message>
        <source>The set of measurements that the fitted line goes through.</source>
        <translation>近似直線に使う測定セット。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Which chart to show.</source>
        <translation>表示するグラフ。</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Linear or logarithmic axes.</source>
        <translation>線形軸または対数軸。</translation>
    </message>
    <message>
        <source>Other sets</source>
        <translation>ほかのセット</translation>
    </message>
    <message>
        <source>Sets of runs to show on the same chart.</source>
        <translation>同じグラフに表示する測定セット。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>One model on every machine, or every model on one machine.</source>
        <translation>1つのモデルを全マシンで、または全モデルを1台のマシンで比較します。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>I want (tokens/s)</source>
        <translation>目標 (トークン/秒)</translation>
    </message>
    <message>
        <source>The least expected speed for each user.</source>
        <translation>ユーザー1人あたりの予想速度の下限。</translation>
    </message>
    <message>
        <source>Only machines of this kind.</source>
        <translation>この種類のマシンのみ。</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>メーカー</translation>
    </message>
    <message>
        <source>Only machines from this vendor.</source>
        <translation>このメーカーのマシンのみ。</translation>
    </message>
    <message>
        <source>Only what fits</source>
        <translation>収まるもののみ</translation>
    </message>
    <message>
        <source>Leaves out whatever spills or is too large.</source>
        <translation>RAM にあふれるものや大きすぎるものを除外します。</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>PC for a card</source>
        <translation>カード用のPC</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>候補リスト</translation>
    </message>
    <message>
        <source>Machines between commas, such as rtx-3090*2,apple-m4-max-40c@64.</source>
        <translation>カンマ区切りのマシン（例：rtx-3090*2,apple-m4-max-40c@64）。</translation>
    </message>
    <message>
        <source>Chosen models</source>
        <translation>選択したモデル</translation>
    </message>
    <message>
        <source>Model ids between commas, for the heat map.</source>
        <translation>ヒートマップに使う、カンマ区切りのモデル ID。</translation>
    </message>
    <message>
        <source>Reported tokens/s</source>
        <translation>報告値 (トークン/秒)</translation>
    </message>
    <message>
        <source>The speed that was reported. A time such as 14 ms works too.</source>
        <translation>報告された速度。14 ms のような時間でも指定できます。</translation>
    </message>
    <message>
        <source>The machine is known</source>
        <translation>マシンが判明している</translation>
    </message>
    <message>
        <source>Whether the claim names its hardware.</source>
        <translation>報告にハードウェアの記載があるかどうか。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>In place of the chart&apos;s own title.</source>
        <translation>グラフ本来のタイトルの代わりに使います。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>キャプション</translation>
    </message>
    <message>
        <source>Text under the chart.</source>
        <translation>グラフの下のテキスト。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Text is sized to be legible at this width.</source>
        <translation>この幅で読めるように文字サイズを調整します。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>The colours of an exported chart.</source>
        <translation>エクスポートするグラフの配色。</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>フッター</translation>
    </message>
    <message>
        <source>Assumptions and data credits under the chart.</source>
        <translation>グラフの下に示す前提条件とデータの出典。</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>解像度 (dpi)</translation>
    </message>
    <message>
        <source>Dots per inch, for PNG and the clipboard.</source>
        <translation>1インチあたりのドット数。PNG とクリップボードに適用されます。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>By layers</source>
        <translation>レイヤー単位</translation>
    </message>
    <message>
        <source>By tensors</source>
        <translation>テンソル単位</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>時間の内訳</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>測定データ</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>報告値</translation>
    </message>
    <message>
        <source>What should I buy?</source>
        <translation>何を買うべき？</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Page (6.5 in)</source>
        <translation>ページ (6.5 インチ)</translation>
    </message>
    <message>
        <source>Slide (16:9)</source>
        <translation>スライド (16:9)</translation>
    </message>
    <message>
        <source>Column (3.4 in)</source>
        <translation>段組み (3.4 インチ)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>グレースケール</translation>
    </message>
    <message>
        <source>Desktop card</source>
        <translation>デスクトップ GPU</translation>
    </message>
    <message>
        <source>Laptop GPU</source>
        <translation>ノートPC GPU</translation>
    </message>
    <message>
        <source>Workstation card</source>
        <translation>ワークステーション GPU</translation>
    </message>
    <message>
        <source>Data-centre card</source>
        <translation>データセンター GPU</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>ユニファイドメモリ</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPU のみ</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>収まる</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>ぎりぎり</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>あふれる</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>大きすぎる</translation>
    </message>
    <message>
        <source>Reading weights</source>
        <translation>重みの読み出し</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>Per-layer overhead</source>
        <translation>レイヤー毎の固定コスト</translation>
    </message>
    <message>
        <source>Reading the cache</source>
        <translation>キャッシュの読み出し</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>アテンション</translation>
    </message>
    <message>
        <source>Work in system RAM</source>
        <translation>システム RAM での処理</translation>
    </message>
    <message>
        <source>Hand-overs</source>
        <translation>受け渡し</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>入力値</translation>
    </message>
    <message>
        <source>%1, with PC</source>
        <translation>%1、PC 込み</translation>
    </message>
    <message>
        <source>It may be the prompt speed, which is about %1 here.</source>
        <translation>プロンプトの処理速度かもしれません。この条件では約 %1 です。</translation>
    </message>
    <message>
        <source>It may be the total over a batch of %1 or more.</source>
        <translation>バッチサイズ %1 以上での合計かもしれません。</translation>
    </message>
    <message>
        <source>The model may be a mixture of experts that reads about %1 of its weights.</source>
        <translation>重みの約 %1 を読み出す MoE モデルかもしれません。</translation>
    </message>
    <message>
        <source>Speculative decoding could give it, at %1 times the plain speed.</source>
        <translation>投機的デコーディングで通常の %1 倍の速度が出れば、あり得ます。</translation>
    </message>
    <message>
        <source>The context may have been shorter: with none, the ceiling is %1.</source>
        <translation>コンテキストがもっと短かったのかもしれません。コンテキストなしでの上限は %1 です。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>初回トークン</translation>
    </message>
    <message>
        <source>Price basis</source>
        <translation>価格の根拠</translation>
    </message>
    <message>
        <source>t/s per</source>
        <translation>価格あたり t/s</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>消費電力</translation>
    </message>
    <message>
        <source>Best that fits</source>
        <translation>収まる最良の量子化</translation>
    </message>
    <message>
        <source>No price in %1 yet. Type one to see whether it is within your budget.</source>
        <translation>%1 での価格がまだありません。入力すると予算内かどうかがわかります。</translation>
    </message>
    <message>
        <source>Ruled out by the filters</source>
        <translation>フィルターで除外</translation>
    </message>
    <message>
        <source>Without a price:</source>
        <translation>価格なし：</translation>
    </message>
    <message>
        <source>%1 tokens/s needs %2 of memory and at least %3.</source>
        <translation>%1 トークン/秒には、%2 のメモリと %3 以上が必要です。</translation>
    </message>
    <message>
        <source>A typical card needs about %1.</source>
        <translation>一般的なカードでは約 %1 が必要です。</translation>
    </message>
    <message>
        <source>On a typical card, fixed costs alone take longer than that.</source>
        <translation>一般的なカードでは、固定コストだけでその時間を超えます。</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>標準的</translation>
    </message>
    <message>
        <source>High, but possible</source>
        <translation>高いが、あり得る</translation>
    </message>
    <message>
        <source>Lower than usual</source>
        <translation>通常より低い</translation>
    </message>
    <message>
        <source>Above the ceiling</source>
        <translation>上限を超えている</translation>
    </message>
    <message>
        <source>%1 tokens/s × %2 read per token = %3.</source>
        <translation>%1 トークン/秒 × トークンあたりの読み出し %2 = %3。</translation>
    </message>
    <message>
        <source>No machine with less memory bandwidth can do that for one user.</source>
        <translation>メモリ帯域幅がこれより低いマシンでは、ユーザー1人に対してこの速度は出せません。</translation>
    </message>
    <message>
        <source>%1: that is %2 of the peak of %3, and the ceiling is %5 (%4).</source>
        <translation>%1：ピーク %3 の %2 にあたり、上限は %5（%4）です。</translation>
    </message>
    <message>
        <source>The model does not fit this memory as it is set, so it is judged as if there were enough.</source>
        <translation>この設定ではモデルがメモリに収まらないため、十分なメモリがあるものとして判定します。</translation>
    </message>
    <message>
        <source>The model spills into system RAM here, which lowers the ceiling.</source>
        <translation>この条件ではモデルがシステム RAM にあふれるため、上限が下がります。</translation>
    </message>
    <message>
        <source>None of the usual explanations fits these numbers.</source>
        <translation>よくある説明は、どれもこの数値に当てはまりません。</translation>
    </message>
    <message>
        <source>The architecture is unknown, so its cache is worked out as for ordinary attention and may be too large.</source>
        <translation>アーキテクチャが不明なため、キャッシュは通常のアテンションとして算出しており、過大な可能性があります。</translation>
    </message>
    <message>
        <source>The size of the cache could not be worked out. Type it as the cache size.</source>
        <translation>キャッシュのサイズを算出できませんでした。「キャッシュサイズ」に入力してください。</translation>
    </message>
    <message>
        <source>Which layers use the sliding window could not be worked out, so all count as full attention.</source>
        <translation>スライディングウィンドウを使うレイヤーを特定できなかったため、すべてフルアテンションとして扱います。</translation>
    </message>
    <message>
        <source>How many experts a token uses could not be worked out, so all count as read.</source>
        <translation>1トークンが使うエキスパート数を特定できなかったため、すべて読み出すものとして扱います。</translation>
    </message>
    <message>
        <source>A config.json holds no weights, so the size is worked out for the chosen quantisation.</source>
        <translation>config.json には重みが含まれないため、サイズは選択した量子化から算出します。</translation>
    </message>
    <message>
        <source>another Tokenline is using it</source>
        <translation>別の Tokenline が使用中です</translation>
    </message>
    <message>
        <source>its folder is read-only or full</source>
        <translation>フォルダーが読み取り専用か、空きがありません</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>%1 のデバイス</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>%1 のモデル</translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation>%1（変更あり）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上の %1</translation>
    </message>
    <message>
        <source>%1 tokens of context</source>
        <translation>コンテキスト %1 トークン</translation>
    </message>
    <message>
        <source>%1 cache</source>
        <translation>%1 キャッシュ</translation>
    </message>
    <message>
        <source>%1 users</source>
        <translation>%1 ユーザー</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>%1 の場合</translation>
    </message>
    <message>
        <source>Fitted (%1)</source>
        <translation>近似（%1）</translation>
    </message>
    <message>
        <source>Expected (%1)</source>
        <translation>予想（%1）</translation>
    </message>
    <message>
        <source>Generation speed</source>
        <translation>生成速度</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>1 ÷ (%1 read at %2 + %3 in RAM at %4) = %5</source>
        <translation>1 ÷ (%1 を %2 で読み出し + RAM の %3 を %4 で読み出し) = %5</translation>
    </message>
    <message>
        <source>%1 ÷ %2 read per token = %3</source>
        <translation>%1 ÷ トークンあたりの読み出し %2 = %3</translation>
    </message>
    <message>
        <source>%1 ÷ (%2 of weights read + %3 of cache) = %4</source>
        <translation>%1 ÷ (重みの読み出し %2 + キャッシュ %3) = %4</translation>
    </message>
    <message>
        <source>These speeds do not apply: the model does not fit.</source>
        <translation>モデルが収まらないため、これらの速度は当てはまりません。</translation>
    </message>
    <message>
        <source>80% range %1, from runs on this device (%2).</source>
        <translation>80% 範囲は %1（このデバイスでの測定 %2 件に基づく）。</translation>
    </message>
    <message>
        <source>80% range %1, from runs on its architecture (%2).</source>
        <translation>80% 範囲は %1（同じアーキテクチャでの測定 %2 件に基づく）。</translation>
    </message>
    <message>
        <source>80% range %1, with no runs on this device or its architecture.</source>
        <translation>80% 範囲は %1（このデバイスや同じアーキテクチャでの測定はなし）。</translation>
    </message>
    <message>
        <source>%1 for all users</source>
        <translation>全ユーザー合計 %1</translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>開始時 %1</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation>プロンプト %1</translation>
    </message>
    <message>
        <source>first token %1</source>
        <translation>初回トークン %1</translation>
    </message>
    <message>
        <source>The bottleneck: %1, with %2 of the time.</source>
        <translation>ボトルネックは「%1」で、時間の %2 を占めます。</translation>
    </message>
    <message>
        <source>Needs %1. Give the memory to see whether it fits.</source>
        <translation>%1 が必要です。メモリを入力すると、収まるかどうかがわかります。</translation>
    </message>
    <message>
        <source>Needs %1 of the usable %2.</source>
        <translation>使用可能な %2 のうち %1 が必要です。</translation>
    </message>
    <message>
        <source>System RAM is %1 short of taking the rest.</source>
        <translation>残りを置くには、システム RAM が %1 足りません。</translation>
    </message>
    <message>
        <source>Room for its full context of %1 tokens.</source>
        <translation>最大コンテキストの %1 トークンまで収まります。</translation>
    </message>
    <message>
        <source>Room for about %1 tokens of context.</source>
        <translation>約 %1 トークンのコンテキストが収まります。</translation>
    </message>
    <message>
        <source>A typical shape is assumed for this model, so the range is wider.</source>
        <translation>このモデルは一般的な構造と仮定しているため、範囲が広くなります。</translation>
    </message>
    <message>
        <source>UD mixes differ from file to file, so the size is approximate.</source>
        <translation>UD の配合はファイルごとに異なるため、サイズは概算です。</translation>
    </message>
    <message>
        <source>A typical graphics card is assumed, so the range is wider.</source>
        <translation>一般的なグラフィックスカードと仮定しているため、範囲が広くなります。</translation>
    </message>
    <message>
        <source>The bandwidth of %1 is unverified.</source>
        <translation>%1 の帯域幅は未検証です。</translation>
    </message>
    <message>
        <source>This model&apos;s shape is unverified.</source>
        <translation>このモデルの構造は未検証です。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 を使う</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>コンテキスト %1</translation>
    </message>
    <message>
        <source>One more card</source>
        <translation>カードを1枚追加</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>カード %1 枚</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>メモリ %1</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>コマンドライン</translation>
    </message>
    <message>
        <source>A .tokenline file to open.</source>
        <translation>開く .tokenline ファイル。</translation>
    </message>
    <message>
        <source>With no window, write a chart (.png, .svg, .pdf), its table (.csv, .md) or a report (.html).</source>
        <translation>ウィンドウを開かずに、グラフ（.png、.svg、.pdf）、その表（.csv、.md）、またはレポート（.html）を書き出します。</translation>
    </message>
    <message>
        <source>Export the whole report, also as .pdf.</source>
        <translation>レポート全体をエクスポートします（.pdf も可）。</translation>
    </message>
    <message>
        <source>Export the document&apos;s scenes, or else the built-in lessons, as a handout.</source>
        <translation>ドキュメントのシーン（なければ内蔵レッスン）を配布資料としてエクスポートします。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Speed against context</source>
        <translation>コンテキスト長と速度</translation>
    </message>
    <message>
        <source>%1 at %2 tokens</source>
        <translation>%2 トークンで %1</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>使用可能</translation>
    </message>
    <message>
        <source>Measured (%1)</source>
        <translation>実測（%1）</translation>
    </message>
    <message>
        <source>Measured at %1</source>
        <translation>%1 での実測</translation>
    </message>
    <message>
        <source>Measurements: %1.</source>
        <translation>測定データ：%1。</translation>
    </message>
    <message>
        <source>Fit, scaled to this bandwidth: %1</source>
        <translation>近似（この帯域幅に換算）：%1</translation>
    </message>
    <message>
        <source>Fit: %1, R² %2</source>
        <translation>近似：%1、R² %2</translation>
    </message>
    <message>
        <source>Spills into RAM</source>
        <translation>RAM にあふれる</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>収まらない</translation>
    </message>
    <message>
        <source>Model size read per token (GB)</source>
        <translation>トークンあたりのモデル読み出し量 (GB)</translation>
    </message>
    <message>
        <source>Time per token (ms)</source>
        <translation>トークンあたりの時間 (ms)</translation>
    </message>
    <message>
        <source>Peak bandwidth: %1</source>
        <translation>ピーク帯域幅：%1</translation>
    </message>
    <message>
        <source>Time per token against model size</source>
        <translation>モデルサイズとトークンあたりの時間</translation>
    </message>
    <message>
        <source>Published (%1)</source>
        <translation>公開データ（%1）</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 は収まりません</translation>
    </message>
    <message>
        <source>%1: %2 fitted</source>
        <translation>%1：近似値 %2</translation>
    </message>
    <message>
        <source>One token</source>
        <translation>1トークン</translation>
    </message>
    <message>
        <source>Log axes</source>
        <translation>対数軸</translation>
    </message>
    <message>
        <source>Type the speed that was reported, in tokens/s or in ms per token.</source>
        <translation>報告された速度を、トークン/秒または1トークンあたりの ms で入力してください。</translation>
    </message>
    <message>
        <source>Check a claim</source>
        <translation>報告値を検証</translation>
    </message>
    <message>
        <source>It takes at least %1</source>
        <translation>少なくとも %1 が必要</translation>
    </message>
    <message>
        <source>The claim against what is possible</source>
        <translation>報告値と実現可能な速度の比較</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>報告値</translation>
    </message>
    <message>
        <source>Tick machines in the table to put them on the shortlist.</source>
        <translation>表でマシンにチェックを入れると、候補リストに追加されます。</translation>
    </message>
    <message>
        <source>Price against speed</source>
        <translation>価格と速度</translation>
    </message>
    <message>
        <source>A card still needs a computer.</source>
        <translation>カードには別途PCが必要です。</translation>
    </message>
    <message>
        <source>No machine that passes the filters has a price yet. Type prices into the table.</source>
        <translation>フィルターに合うマシンには、まだ価格がありません。表に価格を入力してください。</translation>
    </message>
    <message>
        <source>Best value: nothing cheaper is as fast</source>
        <translation>お買い得：これより安くて同等に速いものはない</translation>
    </message>
    <message>
        <source>Expected speed of the shortlist</source>
        <translation>候補リストの予想速度</translation>
    </message>
    <message>
        <source>Every model on this machine</source>
        <translation>このマシンでの全モデル</translation>
    </message>
    <message>
        <source>No model runs here under these filters.</source>
        <translation>このフィルターでは、動作するモデルがありません。</translation>
    </message>
    <message>
        <source>Expected tokens/s, machine by model</source>
        <translation>マシン別・モデル別の予想トークン/秒</translation>
    </message>
    <message>
        <source>Tick models in the table to set them against this machine and the shortlist.</source>
        <translation>表でモデルにチェックを入れると、このマシンと候補リストで比較できます。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>Add a build with mixed cards…</source>
        <translation>カード混在の構成を追加…</translation>
    </message>
    <message>
        <source>Choose the cards that share one machine.</source>
        <translation>1台のマシンに搭載するカードを選んでください。</translation>
    </message>
    <message>
        <source>Choose the device…</source>
        <translation>デバイスを選択…</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>一致するものがありません。語句を減らしてみてください。</translation>
    </message>
    <message>
        <source>type…</source>
        <translation>入力…</translation>
    </message>
    <message>
        <source>Click to type today&apos;s price of one device. Clear it to go back.</source>
        <translation>クリックして、デバイス1台の現在の価格を入力します。消去すると元に戻ります。</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>Go back to the preset&apos;s value</source>
        <translation>プリセットの値に戻す</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 をリセット</translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation>プリセットとして保存</translation>
    </message>
    <message>
        <source>Open a model file…</source>
        <translation>モデルファイルを開く…</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>測定：%1 件</translation>
    </message>
    <message>
        <source>Measured time per token</source>
        <translation>トークンあたりの実測時間</translation>
    </message>
    <message>
        <source>Left out of the fit</source>
        <translation>近似から除外</translation>
    </message>
    <message>
        <source>Open, paste or drop the output of llama-bench, llama.cpp, Ollama or mlx-lm, or any table with a size and a speed. Or type runs below.</source>
        <translation>llama-bench、llama.cpp、Ollama、mlx-lm の出力や、サイズと速度を含む表を、開くか、貼り付けるか、ドロップしてください。下に測定値を直接入力することもできます。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>近似</translation>
    </message>
    <message>
        <source>Set of runs</source>
        <translation>測定セット</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新規…</translation>
    </message>
    <message>
        <source>My runs</source>
        <translation>自分の測定</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>測定したデバイス</translation>
    </message>
    <message>
        <source>Show other sets too…</source>
        <translation>ほかのセットも表示…</translation>
    </message>
    <message>
        <source>Bring measurements</source>
        <translation>測定データの取り込み</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Or drop files on the window. Runs join the chosen set if it is yours.</source>
        <translation>ウィンドウにファイルをドロップすることもできます。選択中のセットが自分のものなら、そこに追加されます。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>Measure its memory</source>
        <translation>メモリを測定</translation>
    </message>
    <message>
        <source>Time Ollama&apos;s models</source>
        <translation>Ollama のモデルを計測</translation>
    </message>
    <message>
        <source>No line yet.</source>
        <translation>直線はまだありません。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>Choose their model…</source>
        <translation>モデルを選択…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Size read, such as 4.9 GB</source>
        <translation>読み出し量（例：4.9 GB）</translation>
    </message>
    <message>
        <source>45 tokens/s or 22 ms</source>
        <translation>45 tokens/s または 22 ms</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Which model was “%1”? Runs affected: %2.</source>
        <translation>「%1」はどのモデルですか？対象の測定：%2 件。</translation>
    </message>
    <message>
        <source>Edit a run</source>
        <translation>測定を編集</translation>
    </message>
    <message>
        <source>Reading measurements…</source>
        <translation>測定データを読み込み中…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
    <message>
        <source>Runs added: %1.</source>
        <translation>測定を %1 件追加しました。</translation>
    </message>
    <message>
        <source>Add runs</source>
        <translation>測定を追加</translation>
    </message>
    <message>
        <source>Use it in the Calculator for “%1”? It is below the peak that presets give, so estimates will be cautious.</source>
        <translation>この値を計算機の「%1」に使いますか？プリセットのピーク値より低いため、推定は控えめになります。</translation>
    </message>
    <message>
        <source>Each is loaded, timed and unloaded. Nothing is downloaded. A line needs at least two sizes.</source>
        <translation>各モデルをロードし、計測してからアンロードします。ダウンロードは行いません。直線には2種類以上のサイズが必要です。</translation>
    </message>
    <message>
        <source>Timing Ollama&apos;s models…</source>
        <translation>Ollama のモデルを計測中…</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>このマシンを調査中…</translation>
    </message>
    <message>
        <source>Measuring memory bandwidth…</source>
        <translation>メモリ帯域幅を測定中…</translation>
    </message>
    <message>
        <source>Asking Ollama for its models…</source>
        <translation>Ollama のモデル一覧を取得中…</translation>
    </message>
    <message>
        <source>Ollama has no models yet. Pull two or more of different sizes.</source>
        <translation>Ollama にモデルがまだありません。サイズの異なるモデルを2つ以上 pull してください。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>プレゼン</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>計算機</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Keep this line</source>
        <translation>この線を残す</translation>
    </message>
    <message>
        <source>Lock axes</source>
        <translation>軸を固定</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>出力プレビュー</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>My scenes</source>
        <translation>マイシーン</translation>
    </message>
    <message>
        <source>Capture a scene</source>
        <translation>シーンを記録</translation>
    </message>
    <message>
        <source>These names in the answer are filled in live: %1</source>
        <translation>答えの中の次の名前は、その時点の値に置き換わります：%1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>How fast will it be?</source>
        <translation>どのくらいの速度になるでしょうか？</translation>
    </message>
    <message>
        <source>At most {ceiling}, and probably about {expected}.</source>
        <translation>最大で {ceiling}、おそらく約 {expected} です。</translation>
    </message>
    <message>
        <source>Controls to show</source>
        <translation>表示する操作項目</translation>
    </message>
    <message>
        <source>Tick the scenes to remove.</source>
        <translation>削除するシーンにチェックを入れてください。</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>配布資料</translation>
    </message>
    <message>
        <source>The questions come first, and the answers on a page of their own.</source>
        <translation>問題が先に並び、答えは別のページに載ります。</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>残した線</translation>
    </message>
    <message>
        <source>Time per token = %1</source>
        <translation>トークンあたりの時間 = %1</translation>
    </message>
    <message>
        <source>A language model writes one token at a time. For each one it reads all of its active weights from memory, does a little arithmetic with them, and picks what comes next. Then it starts again from the top. The arithmetic is quick, but the reading is not, so the memory sets the pace of every word that you see here.</source>
        <translation>言語モデルは、トークンを1つずつ書いていきます。そのたびにアクティブな重みをすべてメモリから読み出し、少し計算をして、次に来るものを選びます。そしてまた最初から繰り返します。計算はすぐに終わりますが、読み出しには時間がかかります。そのため、ここに表示される言葉のペースは、すべてメモリが決めているのです。</translation>
    </message>
    <message>
        <source>Reading pace</source>
        <translation>人が読む速さ</translation>
    </message>
    <message>
        <source>%1 words/s; people read about %2</source>
        <translation>%1 語/秒（人が読む速さは約 %2）</translation>
    </message>
    <message>
        <source>Reading the prompt: %1</source>
        <translation>プロンプトを読み込み中：%1</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>My presets</source>
        <translation>マイプリセット</translation>
    </message>
    <message>
        <source>Tick the presets to remove.</source>
        <translation>削除するプリセットにチェックを入れてください。</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>グラフをエクスポート</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>クリップボードにコピー</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Only the first %1 runs are listed. Export the table for all of them.</source>
        <translation>最初の %1 件の測定のみ掲載しています。すべてを見るには表をエクスポートしてください。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>計算方法</translation>
    </message>
    <message>
        <source>Each token reads every active weight and the cache once, so the ceiling is bandwidth divided by bytes read. The expected speed adds the costs of arithmetic, layers and hand-overs, with constants fitted to published runs; its range holds about 80% of runs that the fit did not see. A fitted line is least squares through measurements. Sizes and bandwidth are decimal (GB), and memory is binary (GiB).</source>
        <translation>各トークンはすべてのアクティブな重みとキャッシュを1回ずつ読み出すため、上限は帯域幅を読み出しバイト数で割った値になります。予想速度は、これに演算、レイヤー、受け渡しのコストを加えたもので、定数は公開された測定に当てはめて求めています。その範囲には、当てはめに使わなかった測定の約 80% が入ります。近似直線は、測定データに最小二乗法を適用したものです。サイズと帯域幅は10進（GB）、メモリは2進（GiB）で表します。</translation>
    </message>
    <message>
        <source>Sources and version</source>
        <translation>出典とバージョン</translation>
    </message>
    <message>
        <source>How fast does a language model write?</source>
        <translation>言語モデルはどのくらいの速さで書くのか？</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Tokenline closed with unsaved work on %1. Restore it?</source>
        <translation>Tokenline は %1 に未保存の作業を残したまま終了しました。復元しますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Export chart…</source>
        <translation>グラフをエクスポート…</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>表をエクスポート…</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>レポートを作成…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Undo:</source>
        <translation>元に戻す：</translation>
    </message>
    <message>
        <source>Redo:</source>
        <translation>やり直す：</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>授業(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（モデルによる翻訳）</translation>
    </message>
    <message>
        <source>About Tokenline</source>
        <translation>Tokenline について</translation>
    </message>
    <message>
        <source>Tokenline says how fast a language model will generate on given hardware, and whether it fits. It is free software under the GNU GPL, version 3.</source>
        <translation>Tokenline は、指定したハードウェアでの言語モデルの生成速度と、メモリに収まるかどうかを示します。GNU GPL バージョン 3 に基づく自由ソフトウェアです。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>View</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Save the changes to this document?</source>
        <translation>このドキュメントの変更を保存しますか？</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>It ran partly on the CPU, so its point is left out of the line.</source>
        <translation>一部が CPU で実行されたため、この点は直線から除外します。</translation>
    </message>
    <message>
        <source>A GPU with a bandwidth above %1 may have held the model.</source>
        <translation>帯域幅が %1 を超える GPU にモデルが載っていた可能性があります。</translation>
    </message>
    <message>
        <source>These also work: %1.</source>
        <translation>次も使えます: %1。</translation>
    </message>
    <message>
        <source>Two runs always lie on a line. Add a third to see how sure it is.</source>
        <translation>2 点は必ず直線に乗ります。確かさを知るには 3 つ目を追加してください。</translation>
    </message>
    <message>
        <source>The context and the prompt are past this model&apos;s limit of %1 tokens.</source>
        <translation>コンテキストとプロンプトの合計が、このモデルの上限 %1 トークンを超えています。</translation>
    </message>
    <message>
        <source>Least squares through: %1</source>
        <translation>最小二乗法の対象: %1</translation>
    </message>
    <message>
        <source>The band should hold 95% of further runs.</source>
        <translation>帯には今後の測定の 95% が入る見込みです。</translation>
    </message>
    <message>
        <source>Active parameters cannot be more than all parameters.</source>
        <translation>アクティブパラメータは総パラメータ数を超えられません。</translation>
    </message>
    <message>
        <source>The file size is parameters × bits ÷ 8.</source>
        <translation>ファイルサイズはパラメータ数 × ビット数 ÷ 8 です。</translation>
    </message>
    <message>
        <source>Say what a column is with a flag such as %1; --help lists the meanings.</source>
        <translation>列の意味を %1 のようなオプションで指定してください。意味の一覧は --help で確認できます。</translation>
    </message>
    <message>
        <source>What a table&apos;s column is, by its heading or number. A size or a time may add its unit, as in size:GB. One of: %1.</source>
        <translation>表の列の意味を、見出しか番号で指定します。サイズと時間には size:GB のように単位を付けられます。次のいずれか：%1。</translation>
    </message>
    <message>
        <source>Keep the --column answers for every table with the same headings.</source>
        <translation>--column の指定を、同じ見出しのすべての表に使うよう保存します。</translation>
    </message>
    <message>
        <source>Sliding cache and state</source>
        <translation>スライディングキャッシュと状態</translation>
    </message>
    <message>
        <source>Search the platforms that cards go in.</source>
        <translation>カードを搭載するプラットフォームを検索します。</translation>
    </message>
    <message>
        <source>Other runs</source>
        <translation>その他の測定</translation>
    </message>
    <message>
        <source>Measured on %1.</source>
        <translation>%1 で測定。</translation>
    </message>
    <message>
        <source>Not shown: %1. --json lists them all.</source>
        <translation>非表示：%1 件。--json ですべて表示できます。</translation>
    </message>
    <message>
        <source>No timings were found. Expected the output of llama.cpp or one of its benchmarks, Ollama, LM Studio, mlx-lm or vLLM, or a table with a speed or time column.</source>
        <translation>計測結果が見つかりません。llama.cpp とそのベンチマーク、Ollama、LM Studio、mlx-lm、vLLM のいずれかの出力か、速度または時間の列がある表が必要です。</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読み出し</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み出し</translation>
    </message>
    <message>
        <source>Other run</source>
        <translation>その他の測定</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>ユーザー数</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>プロンプト</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>バッチ</translation>
    </message>
    <message>
        <source>Speculative, %1 accepted</source>
        <translation>投機的、採択率 %1</translation>
    </message>
    <message>
        <source>Speculative</source>
        <translation>投機的</translation>
    </message>
    <message>
        <source>To use your account, set HF_TOKEN or run “hf auth login”.</source>
        <translation>アカウントを使うには、HF_TOKEN を設定するか「hf auth login」を実行してください。</translation>
    </message>
    <message>
        <source>This does not name a model on Hugging Face. Give hf:OWNER/REPO, hf:OWNER/REPO:QUANT or the address of the model&apos;s page.</source>
        <translation>Hugging Face のモデル名ではありません。hf:OWNER/REPO、hf:OWNER/REPO:QUANT、またはモデルのページのアドレスを指定してください。</translation>
    </message>
    <message>
        <source>To look it up on Hugging Face, write %1.</source>
        <translation>Hugging Face で調べるには、%1 と書いてください。</translation>
    </message>
    <message>
        <source>HF_ENDPOINT must be an address that starts with https:// or http://.</source>
        <translation>HF_ENDPOINT は https:// か http:// で始まるアドレスにしてください。</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set, so Hugging Face is not asked. Models that you read before still work.</source>
        <translation>HF_HUB_OFFLINE が設定されているため、Hugging Face には問い合わせません。以前に読み込んだモデルは引き続き使えます。</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2). Check whether you are offline. Models that you read before still work.</source>
        <translation>%1 に接続できません（%2）。オフラインになっていないか確認してください。以前に読み込んだモデルは引き続き使えます。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try again later.</source>
        <translation>%1 が時間内に応答しませんでした。後で再試行してください。</translation>
    </message>
    <message>
        <source>The repository was not found. Either its name is wrong, or it is private.</source>
        <translation>リポジトリが見つかりません。名前が間違っているか、非公開です。</translation>
    </message>
    <message>
        <source>The repository has no such branch, tag or commit.</source>
        <translation>リポジトリにそのブランチ、タグ、コミットはありません。</translation>
    </message>
    <message>
        <source>A file of the model was not found. The repository may have just changed, so try again.</source>
        <translation>モデルのファイルの1つが見つかりません。リポジトリが変更された直後かもしれないため、再試行してください。</translation>
    </message>
    <message>
        <source>The model is gated. Accept its terms on its Hugging Face page, or use an open copy of it.</source>
        <translation>このモデルはアクセスが制限されています。Hugging Face のページで利用条件に同意するか、公開されているコピーを使ってください。</translation>
    </message>
    <message>
        <source>The model is gated, and your token has no access to it. Accept its terms on its Hugging Face page, and let the token read gated repositories.</source>
        <translation>このモデルはアクセスが制限されており、お使いのアクセストークンには権限がありません。Hugging Face のページで利用条件に同意し、トークンに制限付きリポジトリの読み取りを許可してください。</translation>
    </message>
    <message>
        <source>Hugging Face refused your token. Renew it in HF_TOKEN, or run “hf auth login” again.</source>
        <translation>Hugging Face がアクセストークンを拒否しました。HF_TOKEN を更新するか、もう一度「hf auth login」を実行してください。</translation>
    </message>
    <message>
        <source>The server replied with an error: %1</source>
        <translation>サーバーがエラーを返しました：%1</translation>
    </message>
    <message>
        <source>The server redirected too often, or to an address that is not safe to follow.</source>
        <translation>サーバーのリダイレクトが多すぎるか、転送先のアドレスが安全ではありません。</translation>
    </message>
    <message>
        <source>The server sends only whole files, so the header cannot be read without downloading the model.</source>
        <translation>サーバーがファイル全体しか送らないため、モデルをダウンロードせずにヘッダーを読むことができません。</translation>
    </message>
    <message>
        <source>The reply is not what was asked for. A proxy or a sign-in page may be in the way, or the repository has just changed.</source>
        <translation>応答が要求した内容と異なります。プロキシやサインインページが間にあるか、リポジトリが変更された直後かもしれません。</translation>
    </message>
    <message>
        <source>The repository holds no GGUF file and no config.json. For an adapter, give its base model.</source>
        <translation>リポジトリに GGUF ファイルも config.json もありません。アダプターの場合は、ベースモデルを指定してください。</translation>
    </message>
    <message>
        <source>Name one of its models after a colon: %1.</source>
        <translation>コロンの後に、次のいずれかのモデルを指定してください：%1。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード量</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル数</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完全</translation>
    </message>
    <message>
        <source>Received so far: %1 MB</source>
        <translation>受信済み：%1 MB</translation>
    </message>
    <message>
        <source>a test that is neither a prompt nor generation</source>
        <translation>プロンプトでも生成でもないテスト</translation>
    </message>
    <message>
        <source>a speed that could be each user&apos;s or the total</source>
        <translation>ユーザーごとか合計か不明な速度</translation>
    </message>
    <message>
        <source>a reply that shared the server for part of its time</source>
        <translation>一部の時間サーバーを共有していた応答</translation>
    </message>
    <message>
        <source>a prompt that was cached or too short to time</source>
        <translation>キャッシュ済み、または短すぎて計測できないプロンプト</translation>
    </message>
    <message>
        <source>a table that the model may have written in its reply</source>
        <translation>モデルが応答の中で書いた可能性のある表</translation>
    </message>
    <message>
        <source>a row with more or fewer values than there are columns</source>
        <translation>値の数が列数と合わない行</translation>
    </message>
    <message>
        <source>The table was not read.</source>
        <translation>表は読み込まれませんでした。</translation>
    </message>
    <message>
        <source>The columns were read as you said for a table with these headings.</source>
        <translation>同じ見出しの表で以前に指定されたとおりに列を読み込みました。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>A whole computer: a preset, or one of your own such as my-machine.</source>
        <translation>コンピューター全体。プリセット、または my-machine などの自分のマシン。</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>The board and CPU around the cards, such as am4.</source>
        <translation>カードを搭載するマザーボードと CPU（例：am4）。</translation>
    </message>
    <message>
        <source>Kind of RAM</source>
        <translation>RAM の種類</translation>
    </message>
    <message>
        <source>Such as DDR4-3200, or DDR5-4800 x12 for twelve channels.</source>
        <translation>例：DDR4-3200、12チャネルなら DDR5-4800 x12。</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU コア数</translation>
    </message>
    <message>
        <source>They set the speed of whatever runs on the CPU.</source>
        <translation>CPU で動く部分の速度を決めます。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>What joins the cards: pcie, a slot such as pcie4x8, or fabric.</source>
        <translation>カード間の接続：pcie、pcie4x8 などのスロット、または fabric。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>OS</translation>
    </message>
    <message>
        <source>A desktop takes some of one card&apos;s memory, and macOS has limits of its own.</source>
        <translation>デスクトップはカード1枚のメモリを一部使い、macOS には独自の制限があります。</translation>
    </message>
    <message>
        <source>RAM bandwidth</source>
        <translation>RAM 帯域幅</translation>
    </message>
    <message>
        <source>Of the computer around a card, in GB/s, whatever its kind of RAM.</source>
        <translation>カードを搭載するコンピューターの値（GB/s）。RAM の種類から決まる値の代わりに使います。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Typical figures for the context, the prompt, the reply and the users.</source>
        <translation>コンテキスト、プロンプト、応答、ユーザー数の標準的な値。</translation>
    </message>
    <message>
        <source>Allocated for each user, such as 4096 or 32k.</source>
        <translation>ユーザーごとに確保する量（例：4096、32k）。</translation>
    </message>
    <message>
        <source>Tokens cached</source>
        <translation>キャッシュ済みトークン</translation>
    </message>
    <message>
        <source>Already in the cache when the prompt arrives. Blank takes the context as full.</source>
        <translation>プロンプトが届いた時点でキャッシュにある量。空欄ならコンテキストは満杯とみなします。</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>マイクロバッチ</translation>
    </message>
    <message>
        <source>The prompt tokens that llama.cpp takes at a time (-ub).</source>
        <translation>llama.cpp が一度に処理するプロンプトのトークン数（-ub）。</translation>
    </message>
    <message>
        <source>Share of memory</source>
        <translation>メモリの割合</translation>
    </message>
    <message>
        <source>The part of each card that vLLM or SGLang takes, such as 0.9.</source>
        <translation>vLLM や SGLang が各カードで確保する割合（例：0.9）。</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>画像入力</translation>
    </message>
    <message>
        <source>Whether the model&apos;s vision projector is loaded.</source>
        <translation>モデルのビジョンプロジェクターを読み込むかどうか。</translation>
    </message>
    <message>
        <source>New tokens to read, on top of what is cached, before the reply starts.</source>
        <translation>応答の開始前に、キャッシュ済みの分に加えて新たに読むトークン数。</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>Coding agent</source>
        <translation>コーディングエージェント</translation>
    </message>
    <message>
        <source>Long document</source>
        <translation>長い文書</translation>
    </message>
    <message>
        <source>Team server</source>
        <translation>チームサーバー</translation>
    </message>
    <message>
        <source>Linux desktop</source>
        <translation>Linux デスクトップ</translation>
    </message>
    <message>
        <source>Linux, no desktop</source>
        <translation>Linux（GUI なし）</translation>
    </message>
    <message>
        <source>At the slowest</source>
        <translation>最も遅い場合</translation>
    </message>
    <message>
        <source>At the fastest</source>
        <translation>最も速い場合</translation>
    </message>
    <message>
        <source>For all users</source>
        <translation>全ユーザー合計</translation>
    </message>
    <message>
        <source>Prompt speed</source>
        <translation>プロンプト速度</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>応答</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Memory needed</source>
        <translation>必要メモリ</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>注意点</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>実行方法</translation>
    </message>
    <message>
        <source>Context too long</source>
        <translation>コンテキスト超過</translation>
    </message>
    <message>
        <source>yours; also %1</source>
        <translation>入力値、ほかに %1</translation>
    </message>
    <message>
        <source>document&apos;s</source>
        <translation>ドキュメントの値</translation>
    </message>
    <message>
        <source>document&apos;s; yours %1</source>
        <translation>ドキュメントの値、入力値は %1</translation>
    </message>
    <message>
        <source>The context is past the model&apos;s own limit</source>
        <translation>コンテキストがモデル自体の上限を超えています</translation>
    </message>
    <message>
        <source>All experts and %1 of %2 layers (%3) run on the CPU.</source>
        <translation>すべてのエキスパートと、%2 レイヤー中 %1 レイヤー（%3）が CPU で動きます。</translation>
    </message>
    <message>
        <source>%1 of %2 layers (%3) run on the CPU.</source>
        <translation>%2 レイヤー中 %1 レイヤー（%3）が CPU で動きます。</translation>
    </message>
    <message>
        <source>The experts of %1 of %2 layers (%3) run on the CPU.</source>
        <translation>%2 レイヤー中 %1 レイヤーのエキスパート（%3）が CPU で動きます。</translation>
    </message>
    <message>
        <source>Fits with the limit raised</source>
        <translation>制限を上げれば収まる</translation>
    </message>
    <message>
        <source>Experts in RAM</source>
        <translation>MoE を RAM に配置</translation>
    </message>
    <message>
        <source>Needs %1, but %2 may use %3.</source>
        <translation>%1 が必要ですが、%2 が使えるのは %3 です。</translation>
    </message>
    <message>
        <source>Needs %1 of the usable %2, which leaves little to spare.</source>
        <translation>使用可能な %2 のうち %1 が必要で、余裕はわずかです。</translation>
    </message>
    <message>
        <source>Ollama keeps it on one card.</source>
        <translation>Ollama は1枚のカードだけに載せます。</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>バッファ</translation>
    </message>
    <message>
        <source>Raise the limit</source>
        <translation>制限を上げる</translation>
    </message>
    <message>
        <source>%1 of RAM</source>
        <translation>RAM %1</translation>
    </message>
    <message>
        <source>To raise it to %1, set the graphics memory in the driver&apos;s settings or the BIOS.</source>
        <translation>%1 に引き上げるには、ドライバーの設定か BIOS でグラフィックスメモリを設定してください。</translation>
    </message>
    <message>
        <source>To raise it to %1: %2</source>
        <translation>%1 に引き上げるには：%2</translation>
    </message>
    <message>
        <source>To raise it to %1, boot Linux with %2.</source>
        <translation>%1 に引き上げるには、%2 を付けて Linux を起動してください。</translation>
    </message>
    <message>
        <source>The architecture “%1” is unknown, so its weights cannot be counted from a config.</source>
        <translation>アーキテクチャ「%1」は不明なため、設定ファイルから重みの数を求められません。</translation>
    </message>
    <message>
        <source>These settings may change the count of weights, and are not understood: %1.</source>
        <translation>次の設定は重みの数に影響する可能性がありますが、解釈できません：%1。</translation>
    </message>
    <message>
        <source>The size cannot be worked out, as this part of the quantisation is not understood: %1.</source>
        <translation>量子化の次の部分を解釈できないため、サイズを求められません：%1。</translation>
    </message>
    <message>
        <source>A config.json holds no weights, so the size is worked out from the quantisation that it describes.</source>
        <translation>config.json には重みが含まれないため、サイズは記載された量子化から計算しています。</translation>
    </message>
    <message>
        <source>The weights are packed in an unknown way. Their size is exact, but their count is a guess.</source>
        <translation>重みの格納方式が不明です。サイズは正確ですが、個数は推測です。</translation>
    </message>
    <message>
        <source>This quantisation may need a program that is not among the runtimes. Its speed is estimated as for vLLM.</source>
        <translation>この量子化には、ランタイムの一覧にないプログラムが必要かもしれません。速度は vLLM と同様として推定します。</translation>
    </message>
    <message>
        <source>Open its weights instead (the safetensors folder or a GGUF file), or type its parameters and file size.</source>
        <translation>代わりに重み（safetensors のフォルダーか GGUF ファイル）を開くか、パラメータ数とファイルサイズを入力してください。</translation>
    </message>
    <message>
        <source>The most cards that this platform holds: %1.</source>
        <translation>このプラットフォームに搭載できるカードは最大 %1 枚です。</translation>
    </message>
    <message>
        <source>No NVLink or Infinity Fabric joins these cards.</source>
        <translation>これらのカードは NVLink や Infinity Fabric では接続できません。</translation>
    </message>
    <message>
        <source>llama.cpp and Ollama load GGUF, MLX its own files, and vLLM and SGLang AWQ, GPTQ and FP8.</source>
        <translation>llama.cpp と Ollama は GGUF を、MLX は独自のファイルを、vLLM と SGLang は AWQ、GPTQ、FP8 を読み込みます。</translation>
    </message>
    <message>
        <source>MLX needs Apple silicon. vLLM and SGLang need an NVIDIA or AMD GPU, and vLLM also runs on Arc Pro.</source>
        <translation>MLX には Apple シリコンが必要です。vLLM と SGLang には NVIDIA か AMD の GPU が必要で、vLLM は Arc Pro でも動きます。</translation>
    </message>
    <message>
        <source>vLLM and SGLang need a recent GPU: NVIDIA from Turing (compute capability 7.5) on, or AMD&apos;s RDNA 3 or CDNA. vLLM also runs on Arc Pro.</source>
        <translation>vLLM と SGLang には新しめの GPU が必要です。NVIDIA は Turing（Compute Capability 7.5）以降、AMD は RDNA 3 か CDNA です。vLLM は Arc Pro でも動きます。</translation>
    </message>
    <message>
        <source>The back end must be one that both the runtime and every device have.</source>
        <translation>バックエンドは、ランタイムとすべてのデバイスが対応しているものに限ります。</translation>
    </message>
    <message>
        <source>vLLM and SGLang keep an f16 or fp8 cache; the other runtimes keep f16, q8_0 or q4_0.</source>
        <translation>vLLM と SGLang のキャッシュは f16 か fp8、ほかのランタイムは f16、q8_0、q4_0 のいずれかです。</translation>
    </message>
    <message>
        <source>A quantised cache needs flash attention.</source>
        <translation>量子化キャッシュには Flash Attention が必要です。</translation>
    </message>
    <message>
        <source>MLX cannot quantise the cache of a model with sliding layers.</source>
        <translation>MLX は、スライディングウィンドウのレイヤーを持つモデルのキャッシュを量子化できません。</translation>
    </message>
    <message>
        <source>Ollama has no tensor split.</source>
        <translation>Ollama はテンソル単位の分割に対応していません。</translation>
    </message>
    <message>
        <source>A tensor split needs the model&apos;s %1 attention heads, and its key heads, to divide among the %2 cards.</source>
        <translation>テンソル単位で分割するには、モデルの %1 個のアテンションヘッドとキーヘッドを、%2 枚のカードに均等に分けられる必要があります。</translation>
    </message>
    <message>
        <source>Only llama.cpp and Ollama run part of a model on the CPU.</source>
        <translation>モデルの一部を CPU で動かせるのは llama.cpp と Ollama だけです。</translation>
    </message>
    <message>
        <source>Ollama has no setting for expert layers; it moves them by itself.</source>
        <translation>Ollama には MoE レイヤーの設定がなく、自動で移動します。</translation>
    </message>
    <message>
        <source>Only a mixture of experts has expert layers.</source>
        <translation>MoE レイヤーがあるのは MoE モデルだけです。</translation>
    </message>
    <message>
        <source>The runtime refuses to start unless its share of the memory is free, but only %1 is free.</source>
        <translation>ランタイムは指定した割合のメモリが空いていないと起動しませんが、空きは %1 だけです。</translation>
    </message>
    <message>
        <source>The context must hold the turn: what is cached, the prompt and the reply come to %1 tokens.</source>
        <translation>コンテキストにはターン全体が収まる必要があります。キャッシュ済みの分、プロンプト、応答の合計は %1 トークンです。</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>帯域幅 %1</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 コア</translation>
    </message>
    <message>
        <source>%1 of %2 tokens of context in use</source>
        <translation>コンテキスト %2 トークン中 %1 を使用</translation>
    </message>
    <message>
        <source>split by tensors</source>
        <translation>テンソル単位で分割</translation>
    </message>
    <message>
        <source>%1 is now: %2.</source>
        <translation>「%1」を「%2」に変更しました。</translation>
    </message>
    <message>
        <source>Put your own file or repository in place of MODEL.</source>
        <translation>MODEL を自分のファイルかリポジトリに置き換えてください。</translation>
    </message>
    <message>
        <source>Quit any running Ollama first: it reads these settings only as it starts.</source>
        <translation>実行中の Ollama を先に終了してください。これらの設定は起動時にしか読み込まれません。</translation>
    </message>
    <message>
        <source>On Windows, run this inside WSL.</source>
        <translation>Windows では WSL 内で実行してください。</translation>
    </message>
    <message>
        <source>-ts lists the largest card first; check that llama-server --list-devices does too.</source>
        <translation>-ts は容量が最大のカードを先頭にしています。llama-server --list-devices も同じ順か確認してください。</translation>
    </message>
    <message>
        <source>This runtime loads vision if the model has it, so use a text-only copy of the model.</source>
        <translation>このランタイムはモデルに画像入力があれば読み込むため、テキスト専用版を使ってください。</translation>
    </message>
    <message>
        <source>This starts one machine; joining several takes the runtime&apos;s cluster set-up.</source>
        <translation>これで起動するのは1台です。複数台をつなぐには、ランタイムのクラスター設定が必要です。</translation>
    </message>
    <message>
        <source>A turn reads %1 tokens at %2 and writes %3, with about %4 in the cache.</source>
        <translation>1ターンで %1 トークンを %2 で読み、%3 トークンを書きます。キャッシュには約 %4 トークンがあります。</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>ターン %1</translation>
    </message>
    <message>
        <source>The context is enlarged to %1 tokens, to hold the prompt.</source>
        <translation>プロンプトが収まるよう、コンテキストを %1 トークンに広げています。</translation>
    </message>
    <message>
        <source>Ollama serves this model to one user at a time, so the others wait.</source>
        <translation>Ollama はこのモデルを一度に1ユーザーにしか提供しないため、ほかのユーザーは待つことになります。</translation>
    </message>
    <message>
        <source>That system does not run on this machine, so %1 is assumed.</source>
        <translation>その OS はこのマシンでは動かないため、%1 と仮定します。</translation>
    </message>
    <message>
        <source>It is slower than the %1 tokens/s that the job wants.</source>
        <translation>この用途に求められる %1 トークン/秒を下回ります。</translation>
    </message>
    <message>
        <source>The nearest set-up that runs is shown.</source>
        <translation>動作する構成のうち、最も近いものを表示しています。</translation>
    </message>
    <message>
        <source>Ollama passes over these integrated graphics and uses the CPU, unless another back end is chosen.</source>
        <translation>別のバックエンドを選ばない限り、Ollama はこの内蔵グラフィックスを使わず CPU を使います。</translation>
    </message>
    <message>
        <source>The chosen runs are faster than this machine&apos;s ceiling, so they give no fitted speed. Say in Measurements what they were measured on.</source>
        <translation>選択した測定はこのマシンの上限より速いため、近似速度を出せません。「測定データ」で、測定したデバイスを指定してください。</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>Model or name of the run</source>
        <translation>モデルまたは測定名</translation>
    </message>
    <message>
        <source>Tokens/s for each user</source>
        <translation>ユーザーごとのトークン/秒</translation>
    </message>
    <message>
        <source>Tokens/s over all users</source>
        <translation>全ユーザー合計のトークン/秒</translation>
    </message>
    <message>
        <source>Prompt tokens/s</source>
        <translation>プロンプトのトークン/秒</translation>
    </message>
    <message>
        <source>Time per token</source>
        <translation>トークンあたりの時間</translation>
    </message>
    <message>
        <source>Time to generate the reply</source>
        <translation>応答の生成時間</translation>
    </message>
    <message>
        <source>Size read per token</source>
        <translation>トークンあたりの読み出し量</translation>
    </message>
    <message>
        <source>Test, such as tg128</source>
        <translation>テスト（例：tg128）</translation>
    </message>
    <message>
        <source>Context in use</source>
        <translation>使用中のコンテキスト</translation>
    </message>
    <message>
        <source>Tokens in the prompt</source>
        <translation>プロンプトのトークン数</translation>
    </message>
    <message>
        <source>Tokens generated</source>
        <translation>生成トークン数</translation>
    </message>
    <message>
        <source>Share of drafts accepted</source>
        <translation>ドラフトの採択率</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド数</translation>
    </message>
    <message>
        <source>Context allocated</source>
        <translation>確保したコンテキスト</translation>
    </message>
    <message>
        <source>Drafter</source>
        <translation>ドラフトモデル</translation>
    </message>
    <message>
        <source>Tokens drafted</source>
        <translation>ドラフトトークン数</translation>
    </message>
    <message>
        <source>Another setting</source>
        <translation>その他の設定</translation>
    </message>
    <message>
        <source>No column of this table is known to be a speed or a time.</source>
        <translation>この表には、速度または時間と判別できる列がありません。</translation>
    </message>
    <message>
        <source>The columns %1 seem to mean the same.</source>
        <translation>列 %1 は同じ意味のようです。</translation>
    </message>
    <message>
        <source>The column %1 has no unit.</source>
        <translation>列 %1 に単位がありません。</translation>
    </message>
    <message>
        <source>The time in %1 needs a column of tokens generated.</source>
        <translation>%1 の時間には、生成トークン数の列が必要です。</translation>
    </message>
    <message>
        <source>The column “%1” was taken as: %2.</source>
        <translation>列「%1」は「%2」と解釈しました。</translation>
    </message>
    <message>
        <source>access was denied</source>
        <translation>アクセスが拒否されました</translation>
    </message>
    <message>
        <source>Fitted line and rows</source>
        <translation>近似直線と行</translation>
    </message>
    <message>
        <source>It does not run</source>
        <translation>動きません</translation>
    </message>
    <message>
        <source>The rows below do not apply.</source>
        <translation>下の行は当てはまりません。</translation>
    </message>
    <message>
        <source>tokens/s each</source>
        <translation>トークン/秒（1人）</translation>
    </message>
    <message>
        <source>tokens/s expected</source>
        <translation>トークン/秒（予想）</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>合計 %1</translation>
    </message>
    <message>
        <source>likely %1</source>
        <translation>おおむね %1</translation>
    </message>
    <message>
        <source>to first token</source>
        <translation>初回トークンまで</translation>
    </message>
    <message>
        <source>for a turn</source>
        <translation>1ターン</translation>
    </message>
    <message>
        <source>Make it fit first.</source>
        <translation>まず収まるようにしてください。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>GPU 上</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>CPU 上</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>* spills into system RAM; – does not fit, or the context is too long for the model.</source>
        <translation>* はシステム RAM にあふれます。– は収まらないか、コンテキストがモデルには長すぎます。</translation>
    </message>
    <message>
        <source>Tokens in the cache</source>
        <translation>キャッシュ内のトークン数</translation>
    </message>
    <message>
        <source>Such a model stops fitting</source>
        <translation>この種のモデルが収まらなくなる</translation>
    </message>
    <message>
        <source>Such a model starts to spill</source>
        <translation>この種のモデルがあふれ始める</translation>
    </message>
    <message>
        <source>Runs in the rows shown: %1.</source>
        <translation>表示中の行に含まれる測定：%1 件。</translation>
    </message>
    <message>
        <source>Columns of the table</source>
        <translation>表の列</translation>
    </message>
    <message>
        <source>Say what each column is. Tables with the same headings will be read this way from now on.</source>
        <translation>各列の意味を指定してください。今後、同じ見出しの表はこのとおりに読み込まれます。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>先頭の行</translation>
    </message>
    <message>
        <source>Leave this table out</source>
        <translation>この表を除外</translation>
    </message>
    <message>
        <source>Show a table&apos;s columns first</source>
        <translation>先に表の列を表示</translation>
    </message>
    <message>
        <source>Other runs: %1…</source>
        <translation>その他の測定：%1 件…</translation>
    </message>
    <message>
        <source>Prompt, batch and speculative runs are kept with the set, but do not lie on its line. A batch&apos;s speed is the total over its users.</source>
        <translation>プロンプト・バッチ・投機的デコーディングの測定はセットと一緒に保存されますが、その直線には乗りません。バッチの速度は全ユーザーの合計です。</translation>
    </message>
    <message>
        <source>Prompt, batch and speculative runs kept beside them: %1.</source>
        <translation>あわせて保存したプロンプト・バッチ・投機的デコーディングの測定：%1 件。</translation>
    </message>
    <message>
        <source>Sets made, one for each student or device: %1.</source>
        <translation>学生またはデバイスごとに作成したセット：%1 件。</translation>
    </message>
    <message>
        <source>Detect its parts…</source>
        <translation>パーツを検出…</translation>
    </message>
    <message>
        <source>Cards, or one chip</source>
        <translation>カードまたはチップ1個</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>枚数</translation>
    </message>
    <message>
        <source>May Tokenline connect to %1?</source>
        <translation>Tokenline が %1 に接続してもよいですか？</translation>
    </message>
    <message>
        <source>It fetches the list of the model&apos;s files and their headers, usually a few megabytes, and never the weights. It sends the model&apos;s name, and your Hugging Face token if you have set one. It connects only when you look up a model.</source>
        <translation>取得するのはモデルのファイル一覧とヘッダー（通常は数メガバイト）で、重みは取得しません。送信するのはモデル名と、設定済みの場合は Hugging Face のアクセストークンです。接続するのはモデルを調べるときだけです。</translation>
    </message>
    <message>
        <source>Paste the model&apos;s name or the address of its page.</source>
        <translation>モデル名か、そのページのアドレスを貼り付けてください。</translation>
    </message>
    <message>
        <source>%1 does not have the one that you named. Choose another.</source>
        <translation>指定されたものは %1 にありません。別のものを選んでください。</translation>
    </message>
    <message>
        <source>Choose from %1. Only the headers are read.</source>
        <translation>%1 から選んでください。読み込むのはヘッダーだけです。</translation>
    </message>
    <message>
        <source>Reading the headers of %1…</source>
        <translation>%1 のヘッダーを読み込み中…</translation>
    </message>
    <message>
        <source>Look up on Hugging Face…</source>
        <translation>Hugging Face で調べる…</translation>
    </message>
    <message>
        <source>Look up %1</source>
        <translation>%1 を調べる</translation>
    </message>
    <message>
        <source>Listing the files of %1…</source>
        <translation>%1 のファイル一覧を取得中…</translation>
    </message>
    <message>
        <source>One channel</source>
        <translation>1チャネル</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 チャネル</translation>
    </message>
    <message>
        <source>Add a different card</source>
        <translation>別のカードを追加</translation>
    </message>
    <message>
        <source>This is my machine</source>
        <translation>これは自分のマシン</translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translation>メモリチャネル数</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>The computer around the cards</source>
        <translation>カードを搭載するコンピューター</translation>
    </message>
    <message>
        <source>My machine</source>
        <translation>自分のマシン</translation>
    </message>
    <message>
        <source>Other machine</source>
        <translation>ほかのマシン</translation>
    </message>
    <message>
        <source>RAM at %1</source>
        <translation>RAM 帯域幅 %1</translation>
    </message>
    <message>
        <source>Check what was found. The kind of RAM cannot be detected, so choose it.</source>
        <translation>検出結果を確認してください。RAM の種類は検出できないため、選んでください。</translation>
    </message>
    <message>
        <source>No graphics card was found here, so describe your machine.</source>
        <translation>グラフィックスカードが見つかりませんでした。マシンの構成を入力してください。</translation>
    </message>
    <message>
        <source>“%1” is not in the catalogue.</source>
        <translation>「%1」はカタログにありません。</translation>
    </message>
    <message>
        <source>Several presets match “%1”.</source>
        <translation>「%1」に一致するプリセットが複数あります。</translation>
    </message>
    <message>
        <source>It is kept as a preset. Blank figures are the device&apos;s own.</source>
        <translation>プリセットとして保存されます。空欄にはデバイス本来の値を使います。</translation>
    </message>
    <message>
        <source>Any PC</source>
        <translation>任意のPC</translation>
    </message>
    <message>
        <source>%1 (the document&apos;s)</source>
        <translation>%1（ドキュメント）</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1（自分）</translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash, so save it soon. %1</source>
        <translation>未保存の作業はクラッシュすると失われるため、早めに保存してください。%1</translation>
    </message>
    <message>
        <source>This document was saved with an expected speed of %1. This version gives %2.</source>
        <translation>このドキュメントの保存時の予想速度は %1 でした。このバージョンでは %2 になります。</translation>
    </message>
    <message>
        <source>Your latest runs, presets or prices could not be kept for next time. %1</source>
        <translation>最新の測定、プリセット、価格を次回用に保存できませんでした。%1</translation>
    </message>
    <message>
        <source>This document has its own version of %1. It uses that one, which is marked as the document&apos;s. Yours is unchanged, and shown beside it.</source>
        <translation>このドキュメントには独自の %1 があり、そちらを使います（ドキュメントのものと表示されます）。自分のものは変更されず、並べて表示されます。</translation>
    </message>
    <message>
        <source>The document no longer uses %1, so those runs have moved to your own sets.</source>
        <translation>ドキュメントで %1 を使わなくなったため、その測定を自分のセットに移しました。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>The sliders show the largest card, and set every card.</source>
        <translation>スライダーは最大のカードの値を示し、変更はすべてのカードに適用されます。</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 件変更</translation>
    </message>
    <message>
        <source>Runtime settings</source>
        <translation>ランタイム設定</translation>
    </message>
    <message>
        <source>Prompt, reply and users</source>
        <translation>プロンプト、応答、ユーザー</translation>
    </message>
    <message>
        <source>Cards, CPU and RAM</source>
        <translation>カード、CPU、RAM</translation>
    </message>
    <message>
        <source>Exact sizes</source>
        <translation>正確なサイズ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Edit the machine…</source>
        <translation>マシンを編集…</translation>
    </message>
    <message>
        <source>Save them elsewhere, as a document, before quitting?</source>
        <translation>終了する前に、ドキュメントとして別の場所に保存しますか？</translation>
    </message>
    <message>
        <source>Hugging Face is out of reach, so the kept preset %1 is used.</source>
        <translation>Hugging Face に接続できないため、保存済みのプリセット %1 を使います。</translation>
    </message>
    <message>
        <source>It does not generate text, so there is nothing to time.</source>
        <translation>テキストを生成しないため、計測するものがありません。</translation>
    </message>
    <message>
        <source>Search complete machines, including your own.</source>
        <translation>完成品のマシンと自分のマシンを検索します。</translation>
    </message>
    <message>
        <source>Hugging Face has had too many requests from you. Try again in %1.</source>
        <translation>Hugging Face へのリクエストが多すぎます。%1 後に再試行してください。</translation>
    </message>
    <message>
        <source>Hugging Face has had too many requests from you. Try again in a few minutes.</source>
        <translation>Hugging Face へのリクエストが多すぎます。数分後に再試行してください。</translation>
    </message>
    <message>
        <source>The first run is at %1, at a size of %2.</source>
        <translation>最初の測定は %1、サイズは %2 です。</translation>
    </message>
    <message>
        <source>The first run is at %1, with no size.</source>
        <translation>最初の測定は %1 で、サイズはありません。</translation>
    </message>
    <message>
        <source>Another Tokenline also changed %1. Both versions are kept, and will appear at the next start.</source>
        <translation>別の Tokenline も %1 を変更しました。両方の版が保存され、次回の起動から表示されます。</translation>
    </message>
    <message>
        <source>At launch</source>
        <translation>発売時</translation>
    </message>
    <message>
        <source>The published runs that are nearest to a set-up.</source>
        <translation>構成に最も近い公開済みの測定。</translation>
    </message>
    <message>
        <source>List every option under the picks.</source>
        <translation>おすすめの下にすべての選択肢を表示します。</translation>
    </message>
    <message>
        <source>List the prices, or import a table of your own.</source>
        <translation>価格を一覧表示するか、自分の表をインポートします。</translation>
    </message>
    <message>
        <source>The dates of the catalogues, prices and scores, after loading a newer file.</source>
        <translation>新しいファイルを読み込んだ後の、カタログ、価格、スコアの日付。</translation>
    </message>
    <message>
        <source>Write the data in use to this file.</source>
        <translation>使用中のデータをこのファイルに書き出します。</translation>
    </message>
    <message>
        <source>%1 times the throughput</source>
        <translation>%1 倍のスループット</translation>
    </message>
    <message>
        <source>%1 times as quick a turn</source>
        <translation>%1 倍のターン速度</translation>
    </message>
    <message>
        <source>It reaches %1 tokens/s only in few bits, which costs some ability.</source>
        <translation>%1 トークン/秒に届くのは低ビットの場合だけで、能力がやや落ちます。</translation>
    </message>
    <message>
        <source>Nothing else runs it noticeably quicker.</source>
        <translation>これより目立って速く動かせるものはありません。</translation>
    </message>
    <message>
        <source>The model in the most bits worth having at %1 tokens/s.</source>
        <translation>%1 トークン/秒を保てる範囲で、意味のある最大のビット数にしたモデルです。</translation>
    </message>
    <message>
        <source>No abler model reaches %1 tokens/s here.</source>
        <translation>ここで %1 トークン/秒に届く、より高能力なモデルはありません。</translation>
    </message>
    <message>
        <source>No abler model reaches %1 tokens/s within the budget.</source>
        <translation>予算内で %1 トークン/秒に届く、より高能力なモデルはありません。</translation>
    </message>
    <message>
        <source>The most speed for the budget: %1.</source>
        <translation>予算内で最速：%1。</translation>
    </message>
    <message>
        <source>The quickest within the budget.</source>
        <translation>予算内で最速です。</translation>
    </message>
    <message>
        <source>Nothing that is able enough is noticeably quicker.</source>
        <translation>十分な能力があり、これより目立って速いものはありません。</translation>
    </message>
    <message>
        <source>The same model, with %1.</source>
        <translation>同じモデルで、%1です。</translation>
    </message>
    <message>
        <source>%1, in the same tier.</source>
        <translation>同じランクで、%1です。</translation>
    </message>
    <message>
        <source>%1, in a lower tier.</source>
        <translation>ランクは下がりますが、%1です。</translation>
    </message>
    <message>
        <source>Nothing cheaper runs it at %1 tokens/s.</source>
        <translation>これより安く %1 トークン/秒で動かせるものはありません。</translation>
    </message>
    <message>
        <source>Nothing cheaper runs a model in the tier “%1” or above at %2 tokens/s.</source>
        <translation>ランク「%1」以上のモデルを、これより安く %2 トークン/秒で動かせるものはありません。</translation>
    </message>
    <message>
        <source>The least that makes this machine do the job.</source>
        <translation>このマシンで用途を満たすための最小限の変更です。</translation>
    </message>
    <message>
        <source>The most for the money: an abler model than today&apos;s, though a slower one.</source>
        <translation>費用対効果が最大：今より遅くなりますが、より高能力なモデルが動きます。</translation>
    </message>
    <message>
        <source>The most for the money: an abler model than today&apos;s.</source>
        <translation>費用対効果が最大：今より高能力なモデルが動きます。</translation>
    </message>
    <message>
        <source>The most for the money: %1.</source>
        <translation>費用対効果が最大：%1。</translation>
    </message>
    <message>
        <source>More RAM gains nothing.</source>
        <translation>RAM を増やしても効果はありません。</translation>
    </message>
    <message>
        <source>Faster RAM gains nothing.</source>
        <translation>RAM を速くしても効果はありません。</translation>
    </message>
    <message>
        <source>Another board and CPU gain nothing.</source>
        <translation>マザーボードと CPU を替えても効果はありません。</translation>
    </message>
    <message>
        <source>No added card within the budget gains anything.</source>
        <translation>予算内でカードを追加しても効果はありません。</translation>
    </message>
    <message>
        <source>No swap of the card within the budget gains anything.</source>
        <translation>予算内でカードを交換しても効果はありません。</translation>
    </message>
    <message>
        <source>No new machine within the budget does better.</source>
        <translation>予算内にこれを上回る新しいマシンはありません。</translation>
    </message>
    <message>
        <source>No model has everything that you ask of it.</source>
        <translation>条件をすべて満たすモデルはありません。</translation>
    </message>
    <message>
        <source>The budget is the limit: nothing costs so little.</source>
        <translation>制約は予算です。これほど安いものはありません。</translation>
    </message>
    <message>
        <source>Memory is the limit: the model and its context do not fit this machine.</source>
        <translation>制約はメモリです。モデルとコンテキストがこのマシンに収まりません。</translation>
    </message>
    <message>
        <source>Memory is the limit: nothing within the budget holds the model and its context.</source>
        <translation>制約はメモリです。予算内にモデルとコンテキストが収まるものはありません。</translation>
    </message>
    <message>
        <source>Speed is the limit: what fits this machine stays below %1 tokens/s.</source>
        <translation>制約は速度です。このマシンに収まるものは %1 トークン/秒に届きません。</translation>
    </message>
    <message>
        <source>Speed is the limit: what the budget buys stays below %1 tokens/s.</source>
        <translation>制約は速度です。予算内で買えるものは %1 トークン/秒に届きません。</translation>
    </message>
    <message>
        <source>Today, at its best: %1 at %2, and %3 for a turn. Gains are counted from there.</source>
        <translation>現状の最良：%1 が %2、1ターン %3。効果はこれを基準にします。</translation>
    </message>
    <message>
        <source>Today, this machine does not do the job.</source>
        <translation>現状では、このマシンは用途を満たしません。</translation>
    </message>
    <message>
        <source>Keep your money: the cheapest upgrade that gains anything costs %1.</source>
        <translation>今は買わないのが得策です。効果のある最も安いアップグレードは %1 かかります。</translation>
    </message>
    <message>
        <source>%1 for each user (%2), and %3 in all.</source>
        <translation>1人あたり %1（%2）、合計 %3。</translation>
    </message>
    <message>
        <source>%1 (%2), and %3 for a turn.</source>
        <translation>%1（%2）、1ターン %3。</translation>
    </message>
    <message>
        <source>Best answers</source>
        <translation>最良の回答</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最速</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>最安</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>次点</translation>
    </message>
    <message>
        <source>Best value</source>
        <translation>コスパ最良</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>無料</translation>
    </message>
    <message>
        <source>The next ablest model that reaches %1 tokens/s here.</source>
        <translation>ここで %1 トークン/秒に届く、次に能力の高いモデルです。</translation>
    </message>
    <message>
        <source>It answers without thinking first.</source>
        <translation>先に思考せずに応答します。</translation>
    </message>
    <message>
        <source>The prompt takes %1 to read.</source>
        <translation>プロンプトの読み込みに %1 かかります。</translation>
    </message>
    <message>
        <source>No runs confirm this device.</source>
        <translation>このデバイスを裏付ける測定はありません。</translation>
    </message>
    <message>
        <source>Its price is old, so check it.</source>
        <translation>価格が古いため、確認してください。</translation>
    </message>
    <message>
        <source>Running it in 4 bits at this speed takes %1.</source>
        <translation>4ビットでこの速度を出すには %1 かかります。</translation>
    </message>
    <message>
        <source>A model in the tier “%1” at this speed takes %2.</source>
        <translation>ランク「%1」のモデルでこの速度を出すには %2 かかります。</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>予算を %1 に上げる</translation>
    </message>
    <message>
        <source>Accept %1 tokens/s</source>
        <translation>%1 トークン/秒でよしとする</translation>
    </message>
    <message>
        <source>Lower the number of users to %1</source>
        <translation>ユーザー数を %1 に減らす</translation>
    </message>
    <message>
        <source>Shorten the context to %1</source>
        <translation>コンテキストを %1 に縮める</translation>
    </message>
    <message>
        <source>Consider any vendor</source>
        <translation>全メーカーを対象にする</translation>
    </message>
    <message>
        <source>Consider: %1</source>
        <translation>対象に含める：%1</translation>
    </message>
    <message>
        <source>Do without: %1</source>
        <translation>条件から外す：%1</translation>
    </message>
    <message>
        <source>%1 of context with %2 in use. A turn reads %3 and writes %4.</source>
        <translation>コンテキスト %1 のうち %2 を使用。1ターンで %3 を読み、%4 を書きます。</translation>
    </message>
    <message>
        <source>It is dated %1, which is older than what is in use (%2).</source>
        <translation>日付は %1 で、使用中のもの（%2）より古いです。</translation>
    </message>
    <message>
        <source>partly in RAM</source>
        <translation>一部は RAM 上</translation>
    </message>
    <message>
        <source>speed %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>Adjusted by your runs (%1) in %2: %3.</source>
        <translation>%2 にある自分の測定（%1 件）で補正：%3。</translation>
    </message>
    <message>
        <source>The most alike is %1.</source>
        <translation>最も近いのは %1 です。</translation>
    </message>
    <message>
        <source>Your runs that are too fast to be true (%1) do not count.</source>
        <translation>あり得ないほど速い測定（%1 件）は考慮しません。</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>These are the nearest of a small sample of the published runs. Speeds are tokens/s over all users. Expected is for each run&apos;s own set-up, and the calibration has seen these runs.</source>
        <translation>公開済みの測定の小さな標本から、最も近いものを示します。速度は全ユーザー合計のトークン/秒です。「予想」は各測定の構成に対する値で、これらの測定は較正にも使われています。</translation>
    </message>
    <message>
        <source>Learn from the runs in this file too.</source>
        <translation>このファイルの測定からも学習します。</translation>
    </message>
    <message>
        <source>What guesses tokens ahead: none, mtp, eagle, dflash or a smaller model.</source>
        <translation>トークンを先読みするもの：none、mtp、eagle、dflash、またはより小さいモデル。</translation>
    </message>
    <message>
        <source>Draft length</source>
        <translation>ドラフト長</translation>
    </message>
    <message>
        <source>The tokens that are guessed at each step.</source>
        <translation>各ステップで先読みするトークン数。</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>採択率</translation>
    </message>
    <message>
        <source>Accepted over drafted tokens, from 0 to 1.</source>
        <translation>ドラフトのうち採択されたトークンの割合（0～1）。</translation>
    </message>
    <message>
        <source>Kind of text</source>
        <translation>テキストの種類</translation>
    </message>
    <message>
        <source>Code is easier to guess than prose. This decides the acceptance, unless you type one.</source>
        <translation>コードは文章より予測しやすくなります。採択率が空欄のときは、これで決まります。</translation>
    </message>
    <message>
        <source>Learn from my runs</source>
        <translation>自分の測定から学習</translation>
    </message>
    <message>
        <source>Whether your own runs on a machine adjust its speeds.</source>
        <translation>マシンでの自分の測定で、その速度を補正するかどうか。</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>A reply that is thought out first is counted as three times as long.</source>
        <translation>先に思考する応答は、3倍の長さとして数えます。</translation>
    </message>
    <message>
        <source>The most to spend in all, such as 4000 or 4000 EUR.</source>
        <translation>支出の合計の上限。例：4000、4000 EUR。</translation>
    </message>
    <message>
        <source>Of the budget and of every price, such as EUR.</source>
        <translation>予算とすべての価格の通貨。例：EUR。</translation>
    </message>
    <message>
        <source>The price of the computer around cards. Blank is the cheapest that holds them, and 0 one that you have.</source>
        <translation>カードを載せるPCの価格。空欄なら搭載できる最安のもの、0 なら手持ちのものです。</translation>
    </message>
    <message>
        <source>To the US dollar</source>
        <translation>対米ドル</translation>
    </message>
    <message>
        <source>The exchange rate, in place of the dated one. Raise it to allow for tax.</source>
        <translation>日付付きの既定値の代わりに使う為替レート。税を見込むには高めにします。</translation>
    </message>
    <message>
        <source>Used parts</source>
        <translation>中古パーツ</translation>
    </message>
    <message>
        <source>Takes the used price wherever that is the lower.</source>
        <translation>中古のほうが安ければ中古価格を使います。</translation>
    </message>
    <message>
        <source>What to buy, what to run on a machine, or what to upgrade.</source>
        <translation>何を買うか、マシンで何を動かすか、何をアップグレードするか。</translation>
    </message>
    <message>
        <source>Keep the model</source>
        <translation>モデルを固定</translation>
    </message>
    <message>
        <source>Advises for the chosen model, in place of the best that will run.</source>
        <translation>動かせる最良のモデルではなく、選択したモデルについて提案します。</translation>
    </message>
    <message>
        <source>Able enough</source>
        <translation>必要な能力</translation>
    </message>
    <message>
        <source>The least tier for the fastest and the cheapest pick, from 1 (top) to 5.</source>
        <translation>最速と最安のおすすめに求める最低ランク。1（最上位）～5。</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>ノートPC</translation>
    </message>
    <message>
        <source>Considers laptops too.</source>
        <translation>ノートPCも対象にします。</translation>
    </message>
    <message>
        <source>Server cards; three or more cards</source>
        <translation>サーバー用カード、3枚以上</translation>
    </message>
    <message>
        <source>Considers data-centre cards, and up to eight cards.</source>
        <translation>データセンター向けカードと、最大8枚の構成を対象にします。</translation>
    </message>
    <message>
        <source>Reads images</source>
        <translation>画像を読める</translation>
    </message>
    <message>
        <source>Only models with vision, which is then loaded.</source>
        <translation>画像入力のあるモデルのみ。画像入力も読み込まれます。</translation>
    </message>
    <message>
        <source>Calls tools</source>
        <translation>ツール呼び出し</translation>
    </message>
    <message>
        <source>Only models that are known to call tools, as a coding agent always needs.</source>
        <translation>ツール呼び出しが確認されているモデルのみ。コーディングエージェントには必須です。</translation>
    </message>
    <message>
        <source>Open licence</source>
        <translation>オープンライセンス</translation>
    </message>
    <message>
        <source>Only models that are known to be under Apache 2.0, MIT or OpenMDW.</source>
        <translation>Apache 2.0、MIT、OpenMDW のいずれかと確認されているモデルのみ。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Prose</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Every machine</source>
        <translation>全マシン</translation>
    </message>
    <message>
        <source>Every model</source>
        <translation>全モデル</translation>
    </message>
    <message>
        <source>What should I run?</source>
        <translation>何を動かすべき？</translation>
    </message>
    <message>
        <source>What should I upgrade?</source>
        <translation>何を強化すべき？</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>a tier of models</comment>
        <translation>最上位</translation>
    </message>
    <message>
        <source>Strong</source>
        <comment>a tier of models</comment>
        <translation>優秀</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a tier of models</comment>
        <translation>良好</translation>
    </message>
    <message>
        <source>Basic</source>
        <comment>a tier of models</comment>
        <translation>基本</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>a tier of models</comment>
        <translation>低い</translation>
    </message>
    <message>
        <source>Drafting</source>
        <translation>ドラフト生成</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>ランク</translation>
    </message>
    <message>
        <source>No PC holds it</source>
        <translation>搭載できるPCなし</translation>
    </message>
    <message>
        <source>This model has draft heads. With them (MTP), about %1 is expected on code.</source>
        <translation>このモデルにはドラフトヘッドがあります。これ（MTP）を使うと、コードでは約 %1 が見込まれます。</translation>
    </message>
    <message>
        <source>Nothing with a price holds it at that speed under these filters.</source>
        <translation>このフィルターでは、価格があり、その速度で動かせるものはありません。</translation>
    </message>
    <message>
        <source>The cheapest that hold it: %1.</source>
        <translation>収まるもののうち最安：%1。</translation>
    </message>
    <message>
        <source>Plausible with MTP</source>
        <translation>MTP ならあり得る</translation>
    </message>
    <message>
        <source>%1 (used)</source>
        <translation>%1（中古）</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Does the job</source>
        <translation>用途を満たす</translation>
    </message>
    <message>
        <source>%1× as quick</source>
        <translation>%1 倍速</translation>
    </message>
    <message>
        <source>Abler, but slower</source>
        <translation>高能力だが遅い</translation>
    </message>
    <message>
        <source>Abler, %1</source>
        <translation>より高能力、%1</translation>
    </message>
    <message>
        <source>Abler</source>
        <translation>より高能力</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>個別</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>%1, and RAM to %2</source>
        <translation>%1、RAM を %2 に</translation>
    </message>
    <message>
        <source>Only change settings</source>
        <translation>設定の変更のみ</translation>
    </message>
    <message>
        <source>More RAM: %1 in all</source>
        <translation>RAM 増設：合計 %1</translation>
    </message>
    <message>
        <source>Faster RAM: %1 of %2</source>
        <translation>高速な RAM：%2 を %1</translation>
    </message>
    <message>
        <source>Move the cards to: %1</source>
        <translation>カードの載せ替え先：%1</translation>
    </message>
    <message>
        <source>Add a card: %1</source>
        <translation>カードを追加：%1</translation>
    </message>
    <message>
        <source>Swap for %1</source>
        <translation>%1 に交換</translation>
    </message>
    <message>
        <source>PC with %1</source>
        <translation>%1 搭載PC</translation>
    </message>
    <message>
        <source>thinking</source>
        <translation>思考あり</translation>
    </message>
    <message>
        <source>layers in RAM</source>
        <translation>レイヤーを RAM に配置</translation>
    </message>
    <message>
        <source>experts in RAM</source>
        <translation>エキスパートを RAM に配置</translation>
    </message>
    <message>
        <source>memory limit raised</source>
        <translation>メモリ上限を引き上げ</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>未評価</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>a tier that is a guess</comment>
        <translation>%1？</translation>
    </message>
    <message>
        <source>This model is not among those that are rated, so it has no tier.</source>
        <translation>このモデルは評価対象外のため、ランクはありません。</translation>
    </message>
    <message>
        <source>For code, %1 is in tier %2 of %3: %4.</source>
        <translation>コードでは、%1 は %3 段階中のランク %2（%4）です。</translation>
    </message>
    <message>
        <source>For general use, %1 is in tier %2 of %3: %4.</source>
        <translation>一般用途では、%1 は %3 段階中のランク %2（%4）です。</translation>
    </message>
    <message>
        <source>It has no published scores, so that is a guess from its size and date.</source>
        <translation>公開スコアがないため、サイズと公開時期からの推測です。</translation>
    </message>
    <message>
        <source>It has few published scores, so that rests mostly on its size and date.</source>
        <translation>公開スコアが少ないため、主にサイズと公開時期に基づいています。</translation>
    </message>
    <message>
        <source>Its quantisation is taken to cost %1 of a tier.</source>
        <translation>量子化による低下は、1ランクの %1 とみなしています。</translation>
    </message>
    <message>
        <source>It earns this by thinking, so its replies are counted as %1 times as long.</source>
        <translation>これは思考による成績のため、応答は %1 倍の長さとして数えます。</translation>
    </message>
    <message>
        <source>Licence: %1.</source>
        <translation>ライセンス：%1。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Scores are mostly the makers&apos; own. These are from: %1.</source>
        <translation>スコアの多くは開発元の自己申告です。出典：%1。</translation>
    </message>
    <message>
        <source>Tiers are fitted to data from %1.</source>
        <translation>ランクは %1 のデータに当てはめて求めています。</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>ベンチマーク</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>used</source>
        <translation>中古</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新品</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>old</source>
        <translation>古い</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>a month, in Qt&apos;s date format</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>入力値</translation>
    </message>
    <message>
        <source>%1, for each GiB</source>
        <translation>%1（1 GiB あたり）</translation>
    </message>
    <message>
        <source>%1 × %2 at %3 each</source>
        <translation>%1 × %2（単価 %3）</translation>
    </message>
    <message>
        <source>Prices are from %1, scores from %2 and the catalogues from %3.</source>
        <translation>価格は %1、スコアは %2、カタログは %3 時点のものです。</translation>
    </message>
    <message>
        <source>They are US street prices, before tax.</source>
        <translation>価格は米国の実売価格（税抜）です。</translation>
    </message>
    <message>
        <source>No exchange rate is known for %1. Type one.</source>
        <translation>%1 の為替レートが不明です。入力してください。</translation>
    </message>
    <message>
        <source>They are US street prices, before tax, at %1 %2 to the dollar (%3).</source>
        <translation>価格は米国の実売価格（税抜）で、1ドル = %1 %2（%3）で換算しています。</translation>
    </message>
    <message>
        <source>Prices imported: %1.</source>
        <translation>インポートした価格：%1 件。</translation>
    </message>
    <message>
        <source>Rows left out because they name no single known part: %1, such as %2.</source>
        <translation>既知のパーツを1つに特定できず除外した行：%1 件（例：%2）。</translation>
    </message>
    <message>
        <source>A draft model must be smaller than the model, and share its vocabulary.</source>
        <translation>ドラフトモデルは本体のモデルより小さく、語彙が同じである必要があります。</translation>
    </message>
    <message>
        <source>drafts of %1 by %2</source>
        <translation>%2 による長さ %1 のドラフト</translation>
    </message>
    <message>
        <source>Put the drafter&apos;s file or repository in place of DRAFTER.</source>
        <translation>DRAFTER をドラフトモデルのファイルまたはリポジトリに置き換えてください。</translation>
    </message>
    <message>
        <source>The GGUF must be one that kept its MTP heads.</source>
        <translation>MTP ヘッドを残した GGUF が必要です。</translation>
    </message>
    <message>
        <source>This starts it without speculation: that drafter takes another program built on this runtime.</source>
        <translation>これは投機的デコードなしで起動します。そのドラフトモデルには、このランタイムを基にした別のプログラムが必要です。</translation>
    </message>
    <message>
        <source>%1 drafts %2 a step and %3 are accepted, for %4 times the plain speed.</source>
        <translation>%1 が1ステップに %2 トークンを先読みし、%3 が採択されて、通常の %4 倍の速度になります。</translation>
    </message>
    <message>
        <source>The best draft length is %1.</source>
        <translation>最適なドラフト長は %1 です。</translation>
    </message>
    <message>
        <source>The ceiling counts one token for each pass through the model. Speculation beats it, with %1 a pass.</source>
        <translation>上限は、モデルを1回通すごとに1トークンとして数えます。投機的デコードは1回あたり %1 トークンで、これを上回ります。</translation>
    </message>
    <message>
        <source>Speculation costs more than it gains here.</source>
        <translation>この条件では、投機的デコードは効果よりコストが上回ります。</translation>
    </message>
    <message>
        <source>This model is not known to have MTP heads.</source>
        <translation>このモデルに MTP ヘッドがあるかは確認されていません。</translation>
    </message>
    <message>
        <source>How the chosen model runs now</source>
        <translation>選択したモデルの現在の動かし方</translation>
    </message>
    <message>
        <source>The best that will run</source>
        <translation>動かせる最良のもの</translation>
    </message>
    <message>
        <source>Consider</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Load newer data…</source>
        <translation>新しいデータを読み込む…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>%1 and %2 are now ticked in Compare, which goes by its own settings.</source>
        <translation>「比較」で %1 と %2 にチェックを入れました。「比較」は独自の設定を使います。</translation>
    </message>
    <message>
        <source>How able the model is. Click for the scores.</source>
        <translation>モデルの能力です。クリックするとスコアを表示します。</translation>
    </message>
    <message>
        <source>Shows it in the Calculator, with the command that starts it.</source>
        <translation>起動コマンドとともに計算機に表示します。</translation>
    </message>
    <message>
        <source>Add to Compare</source>
        <translation>比較に追加</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>%1 必要</translation>
    </message>
    <message>
        <source>Most real runs give %1. Click for the nearest published ones.</source>
        <translation>実際の測定の多くは %1 です。クリックすると最も近い公開済みの測定を表示します。</translation>
    </message>
    <message>
        <source>tokens/s in all</source>
        <translation>トークン/秒（合計）</translation>
    </message>
    <message>
        <source>this model has heads</source>
        <translation>ヘッドあり</translation>
    </message>
    <message>
        <source>no heads known</source>
        <translation>ヘッド未確認</translation>
    </message>
    <message>
        <source>a separate download</source>
        <translation>別途ダウンロード</translation>
    </message>
    <message>
        <source>a draft model</source>
        <translation>ドラフトモデル</translation>
    </message>
    <message>
        <source>Tokens/s in all</source>
        <translation>合計トークン/秒</translation>
    </message>
    <message>
        <source>Seconds for a turn</source>
        <translation>1ターンの秒数</translation>
    </message>
    <message>
        <source>Price of the whole machine (%1)</source>
        <translation>マシン全体の価格（%1）</translation>
    </message>
    <message>
        <source>Price of the upgrade (%1)</source>
        <translation>アップグレードの価格（%1）</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>現状</translation>
    </message>
    <message>
        <source>The quickest that is able enough</source>
        <translation>十分な能力で最速のもの</translation>
    </message>
    <message>
        <source>Every option within the budget</source>
        <translation>予算内のすべての選択肢</translation>
    </message>
    <message>
        <source>Every model that is fast enough</source>
        <translation>十分に速いすべてのモデル</translation>
    </message>
    <message>
        <source>Nothing qualifies.</source>
        <translation>該当するものはありません。</translation>
    </message>
    <message>
        <source>Users: %1, at %2 tokens/s or more</source>
        <translation>ユーザー数：%1、%2 トークン/秒以上</translation>
    </message>
    <message>
        <source>An abler model than today&apos;s</source>
        <translation>今より高能力なモデル</translation>
    </message>
    <message>
        <source>As able as the best</source>
        <translation>最良と同等の能力</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>単価</translation>
    </message>
    <message>
        <source>Click a row to type your own price for one piece. Clear it to go back.</source>
        <translation>行をクリックして、1個あたりの価格を入力します。消去すると元に戻ります。</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合計：%1</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>表をインポート…</translation>
    </message>
    <message>
        <source>Chart or table</source>
        <translation>グラフまたは表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Nearest published runs</source>
        <translation>最も近い公開済みの測定</translation>
    </message>
    <message>
        <source>Nearest runs</source>
        <translation>近い測定</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>投機的デコード</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選ぶ</translation>
    </message>
    <message>
        <source>That takes free settings (%2), which give %1 over the plain ones.</source>
        <translation>これには無料の設定（%2）が必要です。標準の設定との比較：%1。</translation>
    </message>
    <message>
        <source>These settings cost nothing, and give %1 over the plain ones.</source>
        <translation>この設定は無料です。標準の設定との比較：%1。</translation>
    </message>
    <message>
        <source>Those that are far from all else (%1) count for little.</source>
        <translation>他と大きく異なる測定（%1）はほとんど考慮されません。</translation>
    </message>
    <message>
        <source>Turn thinking off in each request.</source>
        <translation>リクエストごとに思考をオフにしてください。</translation>
    </message>
    <message>
        <source>Every view now goes by this machine. Undo brings back the one that you had.</source>
        <translation>すべてのビューがこのマシンに切り替わりました。元に戻すと以前のマシンに戻ります。</translation>
    </message>
</context>
</TS>
