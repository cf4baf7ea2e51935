<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Lessons</name>
    <message>
        <source>Bandwidth over size</source>
        <translation>带宽除以大小</translation>
    </message>
    <message>
        <source>One pass for each token</source>
        <translation>每个 token 读一遍</translation>
    </message>
    <message>
        <source>Each token needs every weight read once. How many times a second can 200 GB/s read 5 GB?</source>
        <translation>每个 token 都要把全部权重读一遍。以 200 GB/s 读取 5 GB，每秒能读几遍？</translation>
    </message>
    <message>
        <source>{bandwidth} over {read} gives at most {ceiling}. Real programs reach about {expected}.</source>
        <translation>{bandwidth} 除以 {read}，最多为 {ceiling}。实际程序约能达到 {expected}。</translation>
    </message>
    <message>
        <source>Twice the bandwidth</source>
        <translation>带宽加倍</translation>
    </message>
    <message>
        <source>What happens to the ceiling when the bandwidth doubles?</source>
        <translation>带宽加倍后，上限会怎样变化？</translation>
    </message>
    <message>
        <source>It goes from {before_ceiling} to {ceiling}: the ceiling is in proportion to the bandwidth.</source>
        <translation>从 {before_ceiling} 变为 {ceiling}：上限与带宽成正比。</translation>
    </message>
    <message>
        <source>Twice the model</source>
        <translation>模型加倍</translation>
    </message>
    <message>
        <source>And when the model doubles?</source>
        <translation>那模型大小加倍呢？</translation>
    </message>
    <message>
        <source>From {before_ceiling} to {ceiling}. The line stays, and the model moves along it.</source>
        <translation>从 {before_ceiling} 变为 {ceiling}。直线不变，模型沿着直线移动。</translation>
    </message>
    <message>
        <source>Slope and intercept</source>
        <translation>斜率与截距</translation>
    </message>
    <message>
        <source>Twelve runs, one line</source>
        <translation>十二次测试，一条直线</translation>
    </message>
    <message>
        <source>One laptop ran twelve models. What do the slope and the intercept of this line mean?</source>
        <translation>一台笔记本运行了十二个模型。这条直线的斜率和截距各代表什么？</translation>
    </message>
    <message>
        <source>The slope is the bandwidth that was reached, {fit_bandwidth}. The intercept, {fit_fixed}, is a cost that every token pays.</source>
        <translation>斜率反映实际达到的带宽，即 {fit_bandwidth}。截距 {fit_fixed} 是每个 token 都要付出的开销。</translation>
    </message>
    <message>
        <source>Predict the hidden run</source>
        <translation>预测隐藏的测试</translation>
    </message>
    <message>
        <source>The largest run is hidden. It read {hidden_size} for each token. How long did a token take?</source>
        <translation>最大的一次测试被隐藏了。它每个 token 读取 {hidden_size}。一个 token 用了多长时间？</translation>
    </message>
    <message>
        <source>The line through the other runs says {hidden_predicted}. The laptop took {hidden_measured}.</source>
        <translation>由其余测试拟合的直线预测为 {hidden_predicted}。笔记本实际用了 {hidden_measured}。</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Fewer bits, fewer bytes</source>
        <translation>位数越少，字节越少</translation>
    </message>
    <message>
        <source>The same model is stored with about 5 bits a weight instead of 16. How much faster is it?</source>
        <translation>同一个模型，每个权重改用约 5 位而不是 16 位存储。能快多少？</translation>
    </message>
    <message>
        <source>It reads {read} instead of {before_read}, and goes from {before_expected} to {expected}.</source>
        <translation>读取量从 {before_read} 降至 {read}，速度从 {before_expected} 变为 {expected}。</translation>
    </message>
    <message>
        <source>Smaller returns</source>
        <translation>收益递减</translation>
    </message>
    <message>
        <source>Does going on down to 3 bits bring as much again?</source>
        <translation>继续降到 3 位，还能有同样的提升吗？</translation>
    </message>
    <message>
        <source>It goes from {before_expected} to {expected}. Fixed costs do not shrink with the weights, and the answers get worse.</source>
        <translation>从 {before_expected} 变为 {expected}。固定开销不会随权重缩小，回答质量却会变差。</translation>
    </message>
    <message>
        <source>Capacity against bandwidth</source>
        <translation>容量与带宽</translation>
    </message>
    <message>
        <source>The fast card</source>
        <translation>高速显卡</translation>
    </message>
    <message>
        <source>This card has twice the bandwidth of a large Mac. Which of them runs a 70B model faster?</source>
        <translation>这张显卡的带宽是大内存 Mac 的两倍。哪个运行 70B 模型更快？</translation>
    </message>
    <message>
        <source>The card gives {before_expected} and the Mac {expected}. Bandwidth only counts for what fits.</source>
        <translation>显卡为 {before_expected}，Mac 为 {expected}。带宽只对装得下的部分起作用。</translation>
    </message>
    <message>
        <source>The small model</source>
        <translation>小模型</translation>
    </message>
    <message>
        <source>And with a model that fits both?</source>
        <translation>换成两者都装得下的模型呢？</translation>
    </message>
    <message>
        <source>The Mac gives {before_expected} and the card {expected}. Now bandwidth decides.</source>
        <translation>Mac 为 {before_expected}，显卡为 {expected}。这时由带宽决定。</translation>
    </message>
    <message>
        <source>Mixtures of experts</source>
        <translation>混合专家模型</translation>
    </message>
    <message>
        <source>Stored, but not read</source>
        <translation>存而不读</translation>
    </message>
    <message>
        <source>Another model is almost as large, but each token uses only a few of its experts. How fast is it?</source>
        <translation>另一个模型几乎一样大，但每个 token 只用到少数几个专家。它有多快？</translation>
    </message>
    <message>
        <source>It stores {stored} and reads {read}, so the speed goes from {before_expected} to {expected}.</source>
        <translation>它存储 {stored}，只读取 {read}，因此速度从 {before_expected} 变为 {expected}。</translation>
    </message>
    <message>
        <source>It must still fit</source>
        <translation>仍然要装得下</translation>
    </message>
    <message>
        <source>If it reads so little, can an 8 GiB card hold it?</source>
        <translation>既然读得这么少，8 GiB 的显卡装得下吗？</translation>
    </message>
    <message>
        <source>{fit} The expected speed is {expected}.</source>
        <translation>{fit}预期速度为 {expected}。</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>The cache is read too</source>
        <translation>缓存也要读取</translation>
    </message>
    <message>
        <source>The conversation grows to 65,536 tokens. Does the model slow down?</source>
        <translation>对话增长到 65,536 个 token。模型会变慢吗？</translation>
    </message>
    <message>
        <source>Each token now reads {cache} of cache as well, and the speed goes from {before_expected} to {expected}.</source>
        <translation>现在每个 token 还要读取 {cache} 缓存，速度从 {before_expected} 变为 {expected}。</translation>
    </message>
    <message>
        <source>A smaller cache</source>
        <translation>更小的缓存</translation>
    </message>
    <message>
        <source>What does storing the cache with 8 bits change?</source>
        <translation>用 8 位存储缓存会带来什么变化？</translation>
    </message>
    <message>
        <source>The offload cliff</source>
        <translation>卸载后的性能断崖</translation>
    </message>
    <message>
        <source>Just too large</source>
        <translation>只大了一点</translation>
    </message>
    <message>
        <source>A larger model leaves about a sixth of its layers in system RAM. Does it lose a sixth of its speed?</source>
        <translation>更大的模型有约六分之一的层留在系统内存中。速度也只损失六分之一吗？</translation>
    </message>
    <message>
        <source>{fit} The speed goes from {before_expected} to {expected}.</source>
        <translation>{fit}速度从 {before_expected} 变为 {expected}。</translation>
    </message>
    <message>
        <source>The slow part decides</source>
        <translation>慢的部分说了算</translation>
    </message>
    <message>
        <source>Where does the time of that model go?</source>
        <translation>这个模型的时间花在了哪里？</translation>
    </message>
    <message>
        <source>{bottleneck} Times add, so a little slow memory outweighs a lot of fast memory.</source>
        <translation>{bottleneck}时间是累加的，所以少量慢速内存的影响会超过大量快速内存。</translation>
    </message>
    <message>
        <source>Prefill against decode</source>
        <translation>预填充与解码</translation>
    </message>
    <message>
        <source>Reading is not writing</source>
        <translation>读和写不一样</translation>
    </message>
    <message>
        <source>Is a prompt read as slowly as a reply is written?</source>
        <translation>读提示词和写回复一样慢吗？</translation>
    </message>
    <message>
        <source>The prompt is read at {prefill}, and the reply written at {expected}. One pass over the weights serves many prompt tokens.</source>
        <translation>读提示词的速度为 {prefill}，写回复的速度为 {expected}。读一遍权重就能处理许多提示词 token。</translation>
    </message>
    <message>
        <source>A long prompt</source>
        <translation>长提示词</translation>
    </message>
    <message>
        <source>How long is the wait before the first token when the prompt is eight times as long?</source>
        <translation>提示词长度变为八倍时，首个 token 要等多久？</translation>
    </message>
    <message>
        <source>It goes from {before_first_token} to {first_token}. Arithmetic limits the prompt, and bandwidth the reply.</source>
        <translation>从 {before_first_token} 变为 {first_token}。提示词受算力限制，回复受带宽限制。</translation>
    </message>
    <message>
        <source>Batching</source>
        <translation>批处理</translation>
    </message>
    <message>
        <source>Sharing one pass</source>
        <translation>共用一遍读取</translation>
    </message>
    <message>
        <source>Eight people use the same card at once. Does each get an eighth of the speed?</source>
        <translation>八个人同时使用一张显卡。每人只能得到八分之一的速度吗？</translation>
    </message>
    <message>
        <source>Each gets {expected}, where one alone got {before_expected}. Together they get {total}, since they share each read of the weights.</source>
        <translation>每人得到 {expected}，而单人使用时为 {before_expected}。由于共用每次权重读取，合计可达 {total}。</translation>
    </message>
    <message>
        <source>What is not shared</source>
        <translation>无法共用的部分</translation>
    </message>
    <message>
        <source>What happens when each of them has a long conversation?</source>
        <translation>如果每个人的对话都很长，会怎样？</translation>
    </message>
    <message>
        <source>Each now gets {expected}. Every user has a cache of their own: {cache} in all.</source>
        <translation>现在每人得到 {expected}。每个用户都有自己的缓存，共计 {cache}。</translation>
    </message>
    <message>
        <source>Is this claim possible?</source>
        <translation>这个说法可能吗？</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <translation>好得不像真的</translation>
    </message>
    <message>
        <source>Someone reports 45 tokens/s for an 8 GB model on a laptop with 80 GB/s. Can it be?</source>
        <translation>有人称在 80 GB/s 的笔记本上，8 GB 的模型跑出了 45 token/s。这可能吗？</translation>
    </message>
    <message>
        <source>{claim}</source>
        <translation>{claim}</translation>
    </message>
    <message>
        <source>Too good, but true</source>
        <translation>难以置信，却是真的</translation>
    </message>
    <message>
        <source>Someone reports 50 tokens/s for a 63 GB model on a machine with 256 GB/s. Can it be?</source>
        <translation>有人称在 256 GB/s 的机器上，63 GB 的模型跑出了 50 token/s。这可能吗？</translation>
    </message>
    <message>
        <source>It is a mixture of experts, and reads only {read} for each token. Its ceiling is {ceiling}.</source>
        <translation>它是混合专家模型，每个 token 只读取 {read}。其上限为 {ceiling}。</translation>
    </message>
    <message>
        <source>The cache goes from {before_cache} to {cache}. That saves memory. Less is read but it must be unpacked, so the speed goes from {before_expected} to {expected}.</source>
        <translation>缓存从 {before_cache} 变为 {cache}，节省了内存。读取量减少，但需要解包，因此速度从 {before_expected} 变为 {expected}。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>No measurements</source>
        <translation>无测量数据</translation>
    </message>
    <message>
        <source>My own figures</source>
        <translation>自定义数值</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新建测试集</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未核实</translation>
    </message>
    <message>
        <source>Parameters (B)</source>
        <translation>参数量 (B)</translation>
    </message>
    <message>
        <source>Active (B)</source>
        <translation>激活 (B)</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>最长上下文</translation>
    </message>
    <message>
        <source>To make it fit:</source>
        <translation>要装得下，可以：</translation>
    </message>
    <message>
        <source>How fast a model generates, and whether it fits.</source>
        <translation>模型的生成速度，以及是否装得下。</translation>
    </message>
    <message>
        <source>One estimate for each row of a table, as CSV.</source>
        <translation>为表格的每一行给出估算，输出为 CSV。</translation>
    </message>
    <message>
        <source>Search the devices.</source>
        <translation>搜索设备。</translation>
    </message>
    <message>
        <source>Search the models.</source>
        <translation>搜索模型。</translation>
    </message>
    <message>
        <source>The bytes that a model file holds, and reads for each token.</source>
        <translation>模型文件包含的字节数，以及每个 token 读取的字节数。</translation>
    </message>
    <message>
        <source>The runs in a runtime&apos;s output or a table.</source>
        <translation>运行时输出或表格中的测试记录。</translation>
    </message>
    <message>
        <source>The line through those runs.</source>
        <translation>由这些测试拟合的直线。</translation>
    </message>
    <message>
        <source>The model, model file or size of the runs with this name.</source>
        <translation>此名称的测试所用的模型、模型文件或大小。</translation>
    </message>
    <message>
        <source>Measure this machine.</source>
        <translation>测量本机。</translation>
    </message>
    <message>
        <source>Timed runs of each model.</source>
        <translation>每个模型的计时测试次数。</translation>
    </message>
    <message>
        <source>Tokens in each run.</source>
        <translation>每次测试的 token 数。</translation>
    </message>
    <message>
        <source>The bandwidth that a reported speed implies.</source>
        <translation>所称速度对应的带宽。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Print JSON in place of a table.</source>
        <translation>输出 JSON 而非表格。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>For the model given: %1</source>
        <translation>对于指定的模型：%1</translation>
    </message>
    <message>
        <source>All cores together read system memory at %1.</source>
        <translation>所有核心合计以 %1 读取系统内存。</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>检测到</translation>
    </message>
    <message>
        <source>Could be</source>
        <translation>可能是</translation>
    </message>
    <message>
        <source>Not in the catalogue</source>
        <translation>不在目录中</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>token/s</translation>
    </message>
    <message>
        <source>File (GB)</source>
        <translation>文件 (GB)</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Give it with %1.</source>
        <translation>请用 %1 指定。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Read per token</source>
        <translation>每 token 读取量</translation>
    </message>
    <message>
        <source>Cache per 1,024 tokens</source>
        <translation>每 1,024 token 缓存</translation>
    </message>
    <message>
        <source>Devices that could do it</source>
        <translation>可能做到的设备</translation>
    </message>
    <message>
        <source>%1 is out of range. Use %2 to %3.</source>
        <translation>%1 超出范围。请使用 %2 到 %3。</translation>
    </message>
    <message>
        <source>“%1” is not a finite number in a unit that fits here.</source>
        <translation>“%1”不是有限数值，或其单位在此不适用。</translation>
    </message>
    <message>
        <source>“%1” is not a number or one of: %2.</source>
        <translation>“%1”不是数字，也不是以下值之一：%2。</translation>
    </message>
    <message>
        <source>“%1” could mean a fraction or thousands. Leave out the mark, or give fewer or more than three decimals.</source>
        <translation>“%1”既可能是小数，也可能含千位分隔符。请去掉分隔符，或让小数位数少于或多于三位。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>“%1” is unknown. Did you mean: %2?</source>
        <translation>无法识别“%1”。您是否想输入：%2？</translation>
    </message>
    <message>
        <source>A value is needed.</source>
        <translation>需要填写一个值。</translation>
    </message>
    <message>
        <source>A value is needed here, or for one of: %1.</source>
        <translation>需要在此处或以下任一项中填写值：%1。</translation>
    </message>
    <message>
        <source>%1 does not go with what is set for: %2.</source>
        <translation>%1 与以下设置冲突：%2。</translation>
    </message>
    <message>
        <source>“%1” cannot share one machine. Only discrete cards can be mixed, up to 16.</source>
        <translation>“%1”不能装在同一台机器中。只有独立显卡可以混用，最多 16 张。</translation>
    </message>
    <message>
        <source>“%1” is not supported.</source>
        <translation>不支持“%1”。</translation>
    </message>
    <message>
        <source>No row names the columns. Expected headings such as: %1.</source>
        <translation>没有列名行。应有如下表头：%1。</translation>
    </message>
    <message>
        <source>Two columns have this meaning. Remove or rename one.</source>
        <translation>有两列含义相同。请删除或重命名其中一列。</translation>
    </message>
    <message>
        <source>The row has %1 values for %2 columns. Put quotes around a value that holds the separator.</source>
        <translation>该行有 %1 个值，但表格有 %2 列。请给含分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>A quote is never closed, or the row is longer than 1 MiB.</source>
        <translation>引号未闭合，或该行超过 1 MiB。</translation>
    </message>
    <message>
        <source>Rows with an error: %1. The error column says why.</source>
        <translation>出错的行数：%1。原因见 error 列。</translation>
    </message>
    <message>
        <source>A line needs at least two runs of different sizes: one alone cannot tell bandwidth from fixed cost.</source>
        <translation>拟合直线至少需要两次大小不同的测试：仅凭一次无法区分带宽和固定开销。</translation>
    </message>
    <message>
        <source>All runs have the same size, so they cannot tell bandwidth from fixed cost. Add a smaller or a larger model.</source>
        <translation>所有测试的大小相同，无法区分带宽和固定开销。请添加更小或更大的模型。</translation>
    </message>
    <message>
        <source>Larger models are no slower in these runs, so memory bandwidth is not what limits them and no line fits.</source>
        <translation>在这些测试中，更大的模型并不更慢，说明瓶颈不是内存带宽，无法拟合直线。</translation>
    </message>
    <message>
        <source>The content is damaged or of another kind.</source>
        <translation>内容已损坏或类型不符。</translation>
    </message>
    <message>
        <source>The content is damaged or of another kind (%1).</source>
        <translation>内容已损坏或类型不符（%1）。</translation>
    </message>
    <message>
        <source>It was saved by a newer Tokenline (format %1). Update Tokenline to open it.</source>
        <translation>它由更新版本的 Tokenline 保存（格式 %1）。请更新 Tokenline 后再打开。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>大小超过了 %1 的限制。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1.</source>
        <translation>数量超过了 %1 的限制。</translation>
    </message>
    <message>
        <source>It is not a GGUF file, a safetensors folder or a config.json.</source>
        <translation>这不是 GGUF 文件、safetensors 文件夹或 config.json。</translation>
    </message>
    <message>
        <source>The header describes more than the file holds. The download may be incomplete.</source>
        <translation>文件头描述的内容多于文件实际内容。下载可能不完整。</translation>
    </message>
    <message>
        <source>The model cannot be worked out without: %1.</source>
        <translation>缺少以下信息，无法确定模型：%1。</translation>
    </message>
    <message>
        <source>No Ollama answers at %1. Start it, or set OLLAMA_HOST.</source>
        <translation>%1 上没有 Ollama 响应。请启动它，或设置 OLLAMA_HOST。</translation>
    </message>
    <message>
        <source>Ollama replied with an error: %1</source>
        <translation>Ollama 返回了错误：%1</translation>
    </message>
    <message>
        <source>Ollama did not answer in time.</source>
        <translation>Ollama 响应超时。</translation>
    </message>
    <message>
        <source>It stopped after too few tokens to be timed.</source>
        <translation>停止前生成的 token 太少，无法计时。</translation>
    </message>
    <message>
        <source>Cancelled. Finished runs are kept.</source>
        <translation>已取消。已完成的测试会保留。</translation>
    </message>
    <message>
        <source>The file is missing or cannot be opened.</source>
        <translation>文件不存在或无法打开。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The line implies more than the peak bandwidth, which cannot be. The sizes may be too close together, or more than is read per token.</source>
        <translation>直线对应的带宽超过了峰值带宽，这不可能。可能是各个大小过于接近，或大于每个 token 的实际读取量。</translation>
    </message>
    <message>
        <source>The fixed cost is negative, which cannot be. The larger models may have spilled or throttled.</source>
        <translation>固定开销为负，这不可能。较大的模型可能发生了溢出或降频。</translation>
    </message>
    <message>
        <source>Size explains little of these times, so something other than bandwidth limits them.</source>
        <translation>大小难以解释这些耗时，说明瓶颈不是带宽。</translation>
    </message>
    <message>
        <source>These runs come from different set-ups. Fit one set-up at a time.</source>
        <translation>这些测试来自不同的配置。请每次只拟合一种配置。</translation>
    </message>
    <message>
        <source>This model lies far outside the measured sizes, so the fitted speed is a guess.</source>
        <translation>此模型远在已测大小范围之外，拟合速度只是猜测。</translation>
    </message>
    <message>
        <source>%1 + size ÷ %2</source>
        <translation>%1 + 大小 ÷ %2</translation>
    </message>
    <message>
        <source>95%: %1 to %2</source>
        <translation>95%：%1 至 %2</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>拟合直线</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Effective bandwidth</source>
        <translation>有效带宽</translation>
    </message>
    <message>
        <source>Fixed cost</source>
        <translation>固定开销</translation>
    </message>
    <message>
        <source>Share of the peak</source>
        <translation>占峰值比例</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>largest miss %1</source>
        <translation>最大偏差 %1</translation>
    </message>
    <message>
        <source>Leave-one-out error</source>
        <translation>留一法误差</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>最差 %1</translation>
    </message>
    <message>
        <source>ms/token</source>
        <translation>ms/token</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 token/s</translation>
    </message>
    <message>
        <source>prompt and generation timed together</source>
        <translation>提示词与生成合并计时</translation>
    </message>
    <message>
        <source>a run of one token, which times nothing</source>
        <translation>只有一个 token 的测试，无法计时</translation>
    </message>
    <message>
        <source>nothing was generated</source>
        <translation>未生成任何内容</translation>
    </message>
    <message>
        <source>an error reply</source>
        <translation>错误响应</translation>
    </message>
    <message>
        <source>a total or an average</source>
        <translation>合计值或平均值</translation>
    </message>
    <message>
        <source>a value that is cut off, no number or impossible</source>
        <translation>被截断、非数字或不可能的值</translation>
    </message>
    <message>
        <source>Skipped %1: %2.</source>
        <translation>已跳过 %1 条：%2。</translation>
    </message>
    <message>
        <source>Left out of the fit for their different set-up: %1.</source>
        <translation>因配置不同而未参与拟合：%1 条。</translation>
    </message>
    <message>
        <source>Runs that need their model: %1. An MoE reads only part of its file, and “%2” is not in the catalogue.</source>
        <translation>需要指定模型的测试：%1 条。MoE 只读取文件的一部分，而“%2”不在目录中。</translation>
    </message>
    <message>
        <source>Runs that need their model: %1. The text does not give its size.</source>
        <translation>需要指定模型的测试：%1 条。文本中没有给出模型大小。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>A device from the catalogue; a+b mixes cards.</source>
        <translation>目录中的设备；用 a+b 可混用显卡。</translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation>显卡数量</translation>
    </message>
    <message>
        <source>How many of the device work together.</source>
        <translation>协同工作的设备数量。</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Peak memory bandwidth of one device, in GB/s.</source>
        <translation>单个设备的峰值内存带宽，单位为 GB/s。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Memory of one device, in GiB.</source>
        <translation>单个设备的内存，单位为 GiB。</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translation>可用内存</translation>
    </message>
    <message>
        <source>What a model may use of one device&apos;s memory, in GiB.</source>
        <translation>单个设备的内存中可供模型使用的部分，单位为 GiB。</translation>
    </message>
    <message>
        <source>System RAM</source>
        <translation>系统内存</translation>
    </message>
    <message>
        <source>Of the computer around a card, in GiB.</source>
        <translation>指显卡所在的主机，单位为 GiB。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A model from the catalogue, or the path of a model file.</source>
        <translation>目录中的模型，或模型文件的路径。</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>How the weights are stored, such as Q4_K_M.</source>
        <translation>权重的存储方式，例如 Q4_K_M。</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>文件大小</translation>
    </message>
    <message>
        <source>The size of the weights, such as 4.9 GB or 3.56 GiB.</source>
        <translation>权重的大小，例如 4.9 GB 或 3.56 GiB。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>All parameters, in billions.</source>
        <translation>总参数量，以十亿为单位。</translation>
    </message>
    <message>
        <source>Active parameters</source>
        <translation>激活参数量</translation>
    </message>
    <message>
        <source>Those that one token uses, in billions. Fewer than all in a mixture of experts.</source>
        <translation>一个 token 用到的参数量，以十亿为单位。在混合专家模型中少于总参数量。</translation>
    </message>
    <message>
        <source>Bits per weight</source>
        <translation>每权重位数</translation>
    </message>
    <message>
        <source>The average over the whole file.</source>
        <translation>整个文件的平均值。</translation>
    </message>
    <message>
        <source>Context tokens</source>
        <translation>上下文 token 数</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>缓存大小</translation>
    </message>
    <message>
        <source>The cache of all sequences, in place of the one worked out from the context.</source>
        <translation>所有序列的缓存，用于替代根据上下文算出的值。</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>缓存类型</translation>
    </message>
    <message>
        <source>How the cache is stored.</source>
        <translation>缓存的存储方式。</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>Sequences generated at the same time.</source>
        <translation>同时生成的序列数。</translation>
    </message>
    <message>
        <source>Prompt tokens</source>
        <translation>提示词 token 数</translation>
    </message>
    <message>
        <source>Reply tokens</source>
        <translation>回复 token 数</translation>
    </message>
    <message>
        <source>The length of the reply.</source>
        <translation>回复的长度。</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>The program that runs the model.</source>
        <translation>运行模型的程序。</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>How the runtime drives the device.</source>
        <translation>运行时驱动设备的方式。</translation>
    </message>
    <message>
        <source>Flash attention</source>
        <translation>Flash Attention</translation>
    </message>
    <message>
        <source>Saves time and memory at long context.</source>
        <translation>在长上下文时节省时间和内存。</translation>
    </message>
    <message>
        <source>Split across cards</source>
        <translation>多卡拆分</translation>
    </message>
    <message>
        <source>Splitting layers adds memory; splitting tensors adds bandwidth too.</source>
        <translation>按层拆分可增加内存；按张量拆分还可增加带宽。</translation>
    </message>
    <message>
        <source>Layers on the GPU</source>
        <translation>GPU 上的层数</translation>
    </message>
    <message>
        <source>auto spills what does not fit, all never spills, and a number counts the output layer.</source>
        <translation>auto 会将装不下的部分溢出到系统内存，all 从不溢出，填数字时包含输出层。</translation>
    </message>
    <message>
        <source>Expert layers in RAM</source>
        <translation>系统内存中的专家层</translation>
    </message>
    <message>
        <source>Keeps the experts of this many layers in system RAM.</source>
        <translation>将这么多层的专家保留在系统内存中。</translation>
    </message>
    <message>
        <source>Adjustable share</source>
        <translation>可调比例</translation>
    </message>
    <message>
        <source>The share of the ceiling that the adjustable row shows.</source>
        <translation>可调行所显示的上限比例。</translation>
    </message>
    <message>
        <source>The set of measurements that the fitted line goes through.</source>
        <translation>用于拟合直线的测试集。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Which chart to show.</source>
        <translation>要显示的图表。</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Linear or logarithmic axes.</source>
        <translation>线性或对数坐标轴。</translation>
    </message>
    <message>
        <source>Other sets</source>
        <translation>其他测试集</translation>
    </message>
    <message>
        <source>Sets of runs to show on the same chart.</source>
        <translation>要在同一图表中显示的测试集。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>One model on every machine, or every model on one machine.</source>
        <translation>一个模型在所有机器上，或所有模型在一台机器上。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>I want (tokens/s)</source>
        <translation>目标 (token/s)</translation>
    </message>
    <message>
        <source>The least expected speed for each user.</source>
        <translation>每个用户的最低预期速度。</translation>
    </message>
    <message>
        <source>Only machines of this kind.</source>
        <translation>仅限此类型的机器。</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Only machines from this vendor.</source>
        <translation>仅限此厂商的机器。</translation>
    </message>
    <message>
        <source>Only what fits</source>
        <translation>仅限装得下的</translation>
    </message>
    <message>
        <source>Leaves out whatever spills or is too large.</source>
        <translation>排除会溢出或过大的项。</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>PC for a card</source>
        <translation>显卡所需主机</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>候选清单</translation>
    </message>
    <message>
        <source>Machines between commas, such as rtx-3090*2,apple-m4-max-40c@64.</source>
        <translation>以逗号分隔的机器，例如 rtx-3090*2,apple-m4-max-40c@64。</translation>
    </message>
    <message>
        <source>Chosen models</source>
        <translation>所选模型</translation>
    </message>
    <message>
        <source>Model ids between commas, for the heat map.</source>
        <translation>以逗号分隔的模型 ID，用于热力图。</translation>
    </message>
    <message>
        <source>Reported tokens/s</source>
        <translation>所称 token/s</translation>
    </message>
    <message>
        <source>The speed that was reported. A time such as 14 ms works too.</source>
        <translation>对方声称的速度。也可以填时间，例如 14 ms。</translation>
    </message>
    <message>
        <source>The machine is known</source>
        <translation>机器已知</translation>
    </message>
    <message>
        <source>Whether the claim names its hardware.</source>
        <translation>该说法是否指明了硬件。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>In place of the chart&apos;s own title.</source>
        <translation>用于替代图表自带的标题。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Text under the chart.</source>
        <translation>图表下方的文字。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Text is sized to be legible at this width.</source>
        <translation>文字大小会调整到在此宽度下清晰可读。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>The colours of an exported chart.</source>
        <translation>导出图表的配色。</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>页脚</translation>
    </message>
    <message>
        <source>Assumptions and data credits under the chart.</source>
        <translation>图表下方的假设和数据来源。</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>分辨率 (dpi)</translation>
    </message>
    <message>
        <source>Dots per inch, for PNG and the clipboard.</source>
        <translation>每英寸点数，用于 PNG 和剪贴板。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>By layers</source>
        <translation>按层</translation>
    </message>
    <message>
        <source>By tensors</source>
        <translation>按张量</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>耗时分布</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>所称速度</translation>
    </message>
    <message>
        <source>What should I buy?</source>
        <translation>我该买什么？</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Page (6.5 in)</source>
        <translation>页面 (6.5 英寸)</translation>
    </message>
    <message>
        <source>Slide (16:9)</source>
        <translation>幻灯片 (16:9)</translation>
    </message>
    <message>
        <source>Column (3.4 in)</source>
        <translation>单栏 (3.4 英寸)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Desktop card</source>
        <translation>桌面显卡</translation>
    </message>
    <message>
        <source>Laptop GPU</source>
        <translation>笔记本 GPU</translation>
    </message>
    <message>
        <source>Workstation card</source>
        <translation>工作站显卡</translation>
    </message>
    <message>
        <source>Data-centre card</source>
        <translation>数据中心显卡</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>统一内存</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>装得下</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>勉强</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>Reading weights</source>
        <translation>读取权重</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Per-layer overhead</source>
        <translation>每层开销</translation>
    </message>
    <message>
        <source>Reading the cache</source>
        <translation>读取缓存</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Work in system RAM</source>
        <translation>系统内存中的运算</translation>
    </message>
    <message>
        <source>Hand-overs</source>
        <translation>设备间交接</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>自填</translation>
    </message>
    <message>
        <source>%1, with PC</source>
        <translation>%1，含主机</translation>
    </message>
    <message>
        <source>It may be the prompt speed, which is about %1 here.</source>
        <translation>这可能是提示词处理速度，此处约为 %1。</translation>
    </message>
    <message>
        <source>It may be the total over a batch of %1 or more.</source>
        <translation>这可能是批大小为 %1 或更大时的合计速度。</translation>
    </message>
    <message>
        <source>The model may be a mixture of experts that reads about %1 of its weights.</source>
        <translation>该模型可能是混合专家模型，只读取约 %1 的权重。</translation>
    </message>
    <message>
        <source>Speculative decoding could give it, at %1 times the plain speed.</source>
        <translation>投机解码若达到普通速度的 %1 倍，就有可能做到。</translation>
    </message>
    <message>
        <source>The context may have been shorter: with none, the ceiling is %1.</source>
        <translation>上下文可能更短：没有上下文时，上限为 %1。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>首 token</translation>
    </message>
    <message>
        <source>Price basis</source>
        <translation>价格依据</translation>
    </message>
    <message>
        <source>t/s per</source>
        <translation>t/s 每</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Best that fits</source>
        <translation>可装下的最佳量化</translation>
    </message>
    <message>
        <source>No price in %1 yet. Type one to see whether it is within your budget.</source>
        <translation>尚无 %1 价格。输入价格即可查看是否在预算之内。</translation>
    </message>
    <message>
        <source>Ruled out by the filters</source>
        <translation>已被筛选条件排除</translation>
    </message>
    <message>
        <source>Without a price:</source>
        <translation>无价格：</translation>
    </message>
    <message>
        <source>%1 tokens/s needs %2 of memory and at least %3.</source>
        <translation>%1 token/s 需要 %2 内存和至少 %3。</translation>
    </message>
    <message>
        <source>A typical card needs about %1.</source>
        <translation>典型显卡约需 %1。</translation>
    </message>
    <message>
        <source>On a typical card, fixed costs alone take longer than that.</source>
        <translation>在典型显卡上，仅固定开销就已超过这个时间。</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>High, but possible</source>
        <translation>偏高，但有可能</translation>
    </message>
    <message>
        <source>Lower than usual</source>
        <translation>低于一般水平</translation>
    </message>
    <message>
        <source>Above the ceiling</source>
        <translation>超出上限</translation>
    </message>
    <message>
        <source>%1 tokens/s × %2 read per token = %3.</source>
        <translation>%1 token/s × 每 token 读取 %2 = %3。</translation>
    </message>
    <message>
        <source>No machine with less memory bandwidth can do that for one user.</source>
        <translation>内存带宽低于此值的机器都无法为单个用户达到这个速度。</translation>
    </message>
    <message>
        <source>%1: that is %2 of the peak of %3, and the ceiling is %5 (%4).</source>
        <translation>%1：相当于峰值 %3 的 %2，上限为 %5（%4）。</translation>
    </message>
    <message>
        <source>The model does not fit this memory as it is set, so it is judged as if there were enough.</source>
        <translation>按当前设置，内存装不下该模型，因此按内存充足的情况来判断。</translation>
    </message>
    <message>
        <source>The model spills into system RAM here, which lowers the ceiling.</source>
        <translation>模型在此会溢出到系统内存，使上限降低。</translation>
    </message>
    <message>
        <source>None of the usual explanations fits these numbers.</source>
        <translation>常见的解释都与这些数字不符。</translation>
    </message>
    <message>
        <source>The architecture is unknown, so its cache is worked out as for ordinary attention and may be too large.</source>
        <translation>架构未知，因此缓存按普通注意力计算，可能偏大。</translation>
    </message>
    <message>
        <source>The size of the cache could not be worked out. Type it as the cache size.</source>
        <translation>无法算出缓存的大小。请在“缓存大小”中输入。</translation>
    </message>
    <message>
        <source>Which layers use the sliding window could not be worked out, so all count as full attention.</source>
        <translation>无法确定哪些层使用滑动窗口，因此全部按全注意力计算。</translation>
    </message>
    <message>
        <source>How many experts a token uses could not be worked out, so all count as read.</source>
        <translation>无法确定一个 token 使用多少专家，因此按全部读取计算。</translation>
    </message>
    <message>
        <source>A config.json holds no weights, so the size is worked out for the chosen quantisation.</source>
        <translation>config.json 不含权重，因此大小按所选量化方式计算。</translation>
    </message>
    <message>
        <source>another Tokenline is using it</source>
        <translation>另一个 Tokenline 正在使用它</translation>
    </message>
    <message>
        <source>its folder is read-only or full</source>
        <translation>所在文件夹为只读或已满</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>%1 的设备</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>%1 的模型</translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>%1 tokens of context</source>
        <translation>%1 token 上下文</translation>
    </message>
    <message>
        <source>%1 cache</source>
        <translation>%1 缓存</translation>
    </message>
    <message>
        <source>%1 users</source>
        <translation>%1 个用户</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>按 %1 计</translation>
    </message>
    <message>
        <source>Fitted (%1)</source>
        <translation>拟合（%1）</translation>
    </message>
    <message>
        <source>Expected (%1)</source>
        <translation>预期（%1）</translation>
    </message>
    <message>
        <source>Generation speed</source>
        <translation>生成速度</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>1 ÷ (%1 read at %2 + %3 in RAM at %4) = %5</source>
        <translation>1 ÷ (以 %2 读取 %1 + 以 %4 读取系统内存中的 %3) = %5</translation>
    </message>
    <message>
        <source>%1 ÷ %2 read per token = %3</source>
        <translation>%1 ÷ 每 token 读取 %2 = %3</translation>
    </message>
    <message>
        <source>%1 ÷ (%2 of weights read + %3 of cache) = %4</source>
        <translation>%1 ÷ (读取权重 %2 + 缓存 %3) = %4</translation>
    </message>
    <message>
        <source>These speeds do not apply: the model does not fit.</source>
        <translation>这些速度不适用：模型装不下。</translation>
    </message>
    <message>
        <source>80% range %1, from runs on this device (%2).</source>
        <translation>80% 区间为 %1，依据此设备上的测试（%2 次）。</translation>
    </message>
    <message>
        <source>80% range %1, from runs on its architecture (%2).</source>
        <translation>80% 区间为 %1，依据同架构上的测试（%2 次）。</translation>
    </message>
    <message>
        <source>80% range %1, with no runs on this device or its architecture.</source>
        <translation>80% 区间为 %1，此设备及其架构均无测试数据。</translation>
    </message>
    <message>
        <source>%1 for all users</source>
        <translation>所有用户合计 %1</translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>起始速度 %1</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation>提示词 %1</translation>
    </message>
    <message>
        <source>first token %1</source>
        <translation>首 token %1</translation>
    </message>
    <message>
        <source>The bottleneck: %1, with %2 of the time.</source>
        <translation>瓶颈：%1，占用 %2 的时间。</translation>
    </message>
    <message>
        <source>Needs %1. Give the memory to see whether it fits.</source>
        <translation>需要 %1。填写内存即可查看是否装得下。</translation>
    </message>
    <message>
        <source>Needs %1 of the usable %2.</source>
        <translation>需要可用 %2 中的 %1。</translation>
    </message>
    <message>
        <source>System RAM is %1 short of taking the rest.</source>
        <translation>系统内存还差 %1 才能容纳其余部分。</translation>
    </message>
    <message>
        <source>Room for its full context of %1 tokens.</source>
        <translation>可容纳完整的 %1 token 上下文。</translation>
    </message>
    <message>
        <source>Room for about %1 tokens of context.</source>
        <translation>可容纳约 %1 token 的上下文。</translation>
    </message>
    <message>
        <source>A typical shape is assumed for this model, so the range is wider.</source>
        <translation>此模型按典型结构估算，因此区间更宽。</translation>
    </message>
    <message>
        <source>UD mixes differ from file to file, so the size is approximate.</source>
        <translation>UD 混合量化因文件而异，因此大小为近似值。</translation>
    </message>
    <message>
        <source>A typical graphics card is assumed, so the range is wider.</source>
        <translation>按典型显卡估算，因此区间更宽。</translation>
    </message>
    <message>
        <source>The bandwidth of %1 is unverified.</source>
        <translation>%1 的带宽未经核实。</translation>
    </message>
    <message>
        <source>This model&apos;s shape is unverified.</source>
        <translation>此模型的结构未经核实。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>上下文 %1</translation>
    </message>
    <message>
        <source>One more card</source>
        <translation>再加一张显卡</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 张显卡</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 内存</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>A .tokenline file to open.</source>
        <translation>要打开的 .tokenline 文件。</translation>
    </message>
    <message>
        <source>With no window, write a chart (.png, .svg, .pdf), its table (.csv, .md) or a report (.html).</source>
        <translation>不打开窗口，直接输出图表（.png、.svg、.pdf）、其表格（.csv、.md）或报告（.html）。</translation>
    </message>
    <message>
        <source>Export the whole report, also as .pdf.</source>
        <translation>导出完整报告，也可为 .pdf。</translation>
    </message>
    <message>
        <source>Export the document&apos;s scenes, or else the built-in lessons, as a handout.</source>
        <translation>将文档中的场景（若没有则为内置课程）导出为讲义。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Speed against context</source>
        <translation>速度与上下文的关系</translation>
    </message>
    <message>
        <source>%1 at %2 tokens</source>
        <translation>%2 token 时为 %1</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Measured (%1)</source>
        <translation>实测（%1）</translation>
    </message>
    <message>
        <source>Measured at %1</source>
        <translation>在 %1 下实测</translation>
    </message>
    <message>
        <source>Measurements: %1.</source>
        <translation>测量数据：%1。</translation>
    </message>
    <message>
        <source>Fit, scaled to this bandwidth: %1</source>
        <translation>拟合（按此带宽换算）：%1</translation>
    </message>
    <message>
        <source>Fit: %1, R² %2</source>
        <translation>拟合：%1，R² %2</translation>
    </message>
    <message>
        <source>Spills into RAM</source>
        <translation>溢出到系统内存</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>装不下</translation>
    </message>
    <message>
        <source>Model size read per token (GB)</source>
        <translation>每 token 读取的模型大小 (GB)</translation>
    </message>
    <message>
        <source>Time per token (ms)</source>
        <translation>每 token 耗时 (ms)</translation>
    </message>
    <message>
        <source>Peak bandwidth: %1</source>
        <translation>峰值带宽：%1</translation>
    </message>
    <message>
        <source>Time per token against model size</source>
        <translation>每 token 耗时与模型大小的关系</translation>
    </message>
    <message>
        <source>Published (%1)</source>
        <translation>公开数据（%1）</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 装不下</translation>
    </message>
    <message>
        <source>%1: %2 fitted</source>
        <translation>%1：拟合值 %2</translation>
    </message>
    <message>
        <source>One token</source>
        <translation>一个 token</translation>
    </message>
    <message>
        <source>Log axes</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Type the speed that was reported, in tokens/s or in ms per token.</source>
        <translation>请输入所称的速度，单位为 token/s 或每 token 的 ms 数。</translation>
    </message>
    <message>
        <source>Check a claim</source>
        <translation>核查说法</translation>
    </message>
    <message>
        <source>It takes at least %1</source>
        <translation>至少需要 %1</translation>
    </message>
    <message>
        <source>The claim against what is possible</source>
        <translation>所称速度与可能速度的对比</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>所称</translation>
    </message>
    <message>
        <source>Tick machines in the table to put them on the shortlist.</source>
        <translation>在表格中勾选机器，将其加入候选清单。</translation>
    </message>
    <message>
        <source>Price against speed</source>
        <translation>价格与速度的关系</translation>
    </message>
    <message>
        <source>A card still needs a computer.</source>
        <translation>显卡还需要一台主机。</translation>
    </message>
    <message>
        <source>No machine that passes the filters has a price yet. Type prices into the table.</source>
        <translation>符合筛选条件的机器都还没有价格。请在表格中输入价格。</translation>
    </message>
    <message>
        <source>Best value: nothing cheaper is as fast</source>
        <translation>性价比最高：更便宜的都没这么快</translation>
    </message>
    <message>
        <source>Expected speed of the shortlist</source>
        <translation>候选清单的预期速度</translation>
    </message>
    <message>
        <source>Every model on this machine</source>
        <translation>此机器上的所有模型</translation>
    </message>
    <message>
        <source>No model runs here under these filters.</source>
        <translation>在这些筛选条件下，没有模型能在此运行。</translation>
    </message>
    <message>
        <source>Expected tokens/s, machine by model</source>
        <translation>各机器与模型的预期 token/s</translation>
    </message>
    <message>
        <source>Tick models in the table to set them against this machine and the shortlist.</source>
        <translation>在表格中勾选模型，即可在此机器和候选清单上进行对比。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Add a build with mixed cards…</source>
        <translation>添加混合显卡配置…</translation>
    </message>
    <message>
        <source>Choose the cards that share one machine.</source>
        <translation>请选择装在同一台机器中的显卡。</translation>
    </message>
    <message>
        <source>Choose the device…</source>
        <translation>选择设备…</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>没有匹配项。请减少关键词再试。</translation>
    </message>
    <message>
        <source>type…</source>
        <translation>输入…</translation>
    </message>
    <message>
        <source>Click to type today&apos;s price of one device. Clear it to go back.</source>
        <translation>点击输入单个设备的当前价格。清空即可恢复。</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Go back to the preset&apos;s value</source>
        <translation>恢复为预设值</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation>保存为预设</translation>
    </message>
    <message>
        <source>Open a model file…</source>
        <translation>打开模型文件…</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>测试：%1 次</translation>
    </message>
    <message>
        <source>Measured time per token</source>
        <translation>实测每 token 耗时</translation>
    </message>
    <message>
        <source>Left out of the fit</source>
        <translation>未参与拟合</translation>
    </message>
    <message>
        <source>Open, paste or drop the output of llama-bench, llama.cpp, Ollama or mlx-lm, or any table with a size and a speed. Or type runs below.</source>
        <translation>打开、粘贴或拖入 llama-bench、llama.cpp、Ollama 或 mlx-lm 的输出，或任何含大小和速度的表格。也可以在下方输入测试数据。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Set of runs</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>My runs</source>
        <translation>我的测试</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>测量设备</translation>
    </message>
    <message>
        <source>Show other sets too…</source>
        <translation>同时显示其他测试集…</translation>
    </message>
    <message>
        <source>Bring measurements</source>
        <translation>导入测量数据</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Or drop files on the window. Runs join the chosen set if it is yours.</source>
        <translation>也可将文件拖到窗口中。如果所选测试集是您自己的，测试会加入其中。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Measure its memory</source>
        <translation>测量内存</translation>
    </message>
    <message>
        <source>Time Ollama&apos;s models</source>
        <translation>为 Ollama 模型测速</translation>
    </message>
    <message>
        <source>No line yet.</source>
        <translation>尚无直线。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Choose their model…</source>
        <translation>选择对应模型…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Size read, such as 4.9 GB</source>
        <translation>读取量，如 4.9 GB</translation>
    </message>
    <message>
        <source>45 tokens/s or 22 ms</source>
        <translation>45 tokens/s 或 22 ms</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Which model was “%1”? Runs affected: %2.</source>
        <translation>“%1”是哪个模型？涉及的测试：%2 条。</translation>
    </message>
    <message>
        <source>Edit a run</source>
        <translation>编辑测试</translation>
    </message>
    <message>
        <source>Reading measurements…</source>
        <translation>正在读取测量数据…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Runs added: %1.</source>
        <translation>已添加 %1 条测试。</translation>
    </message>
    <message>
        <source>Add runs</source>
        <translation>添加测试</translation>
    </message>
    <message>
        <source>Use it in the Calculator for “%1”? It is below the peak that presets give, so estimates will be cautious.</source>
        <translation>要在计算器中将它用作“%1”吗？它低于预设给出的峰值，因此估算会偏保守。</translation>
    </message>
    <message>
        <source>Each is loaded, timed and unloaded. Nothing is downloaded. A line needs at least two sizes.</source>
        <translation>每个模型会依次加载、计时并卸载。不会下载任何内容。拟合直线至少需要两种大小。</translation>
    </message>
    <message>
        <source>Timing Ollama&apos;s models…</source>
        <translation>正在为 Ollama 模型测速…</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>正在检测本机…</translation>
    </message>
    <message>
        <source>Measuring memory bandwidth…</source>
        <translation>正在测量内存带宽…</translation>
    </message>
    <message>
        <source>Asking Ollama for its models…</source>
        <translation>正在获取 Ollama 的模型列表…</translation>
    </message>
    <message>
        <source>Ollama has no models yet. Pull two or more of different sizes.</source>
        <translation>Ollama 还没有模型。请拉取至少两个大小不同的模型。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>计算器</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Keep this line</source>
        <translation>保留此线</translation>
    </message>
    <message>
        <source>Lock axes</source>
        <translation>锁定坐标轴</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输出预览</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>My scenes</source>
        <translation>我的场景</translation>
    </message>
    <message>
        <source>Capture a scene</source>
        <translation>捕获场景</translation>
    </message>
    <message>
        <source>These names in the answer are filled in live: %1</source>
        <translation>答案中的这些名称会实时填入数值：%1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>How fast will it be?</source>
        <translation>它会有多快？</translation>
    </message>
    <message>
        <source>At most {ceiling}, and probably about {expected}.</source>
        <translation>最多 {ceiling}，大概在 {expected} 左右。</translation>
    </message>
    <message>
        <source>Controls to show</source>
        <translation>要显示的控件</translation>
    </message>
    <message>
        <source>Tick the scenes to remove.</source>
        <translation>请勾选要移除的场景。</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>The questions come first, and the answers on a page of their own.</source>
        <translation>问题在前，答案另起一页。</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Time per token = %1</source>
        <translation>每 token 耗时 = %1</translation>
    </message>
    <message>
        <source>A language model writes one token at a time. For each one it reads all of its active weights from memory, does a little arithmetic with them, and picks what comes next. Then it starts again from the top. The arithmetic is quick, but the reading is not, so the memory sets the pace of every word that you see here.</source>
        <translation>语言模型一次只写一个 token。每写一个，它都要从内存中读出全部激活的权重，做一点计算，再选出接下来的内容。然后又从头开始。计算很快，读取却不快，所以您在这里看到的每个字，节奏都由内存决定。</translation>
    </message>
    <message>
        <source>Reading pace</source>
        <translation>阅读速度</translation>
    </message>
    <message>
        <source>%1 words/s; people read about %2</source>
        <translation>%1 词/秒；人的阅读速度约为 %2</translation>
    </message>
    <message>
        <source>Reading the prompt: %1</source>
        <translation>正在读取提示词：%1</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>My presets</source>
        <translation>我的预设</translation>
    </message>
    <message>
        <source>Tick the presets to remove.</source>
        <translation>请勾选要移除的预设。</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Only the first %1 runs are listed. Export the table for all of them.</source>
        <translation>仅列出前 %1 条测试。导出表格可查看全部。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Each token reads every active weight and the cache once, so the ceiling is bandwidth divided by bytes read. The expected speed adds the costs of arithmetic, layers and hand-overs, with constants fitted to published runs; its range holds about 80% of runs that the fit did not see. A fitted line is least squares through measurements. Sizes and bandwidth are decimal (GB), and memory is binary (GiB).</source>
        <translation>每个 token 都要把所有激活的权重和缓存读一遍，因此上限等于带宽除以读取的字节数。预期速度还计入了计算、各层和设备间交接的开销，其常数由公开的测试数据拟合得到；其区间涵盖约 80% 未参与拟合的测试。拟合直线由测量数据经最小二乘法得出。大小和带宽采用十进制（GB），内存采用二进制（GiB）。</translation>
    </message>
    <message>
        <source>Sources and version</source>
        <translation>来源与版本</translation>
    </message>
    <message>
        <source>How fast does a language model write?</source>
        <translation>语言模型写得有多快？</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Tokenline closed with unsaved work on %1. Restore it?</source>
        <translation>Tokenline 于 %1 关闭时有未保存的内容。要恢复吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Export chart…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>生成报告…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo:</source>
        <translation>撤销：</translation>
    </message>
    <message>
        <source>Redo:</source>
        <translation>重做：</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制结果</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>About Tokenline</source>
        <translation>关于 Tokenline</translation>
    </message>
    <message>
        <source>Tokenline says how fast a language model will generate on given hardware, and whether it fits. It is free software under the GNU GPL, version 3.</source>
        <translation>Tokenline 可估算语言模型在给定硬件上的生成速度，以及是否装得下。它是依据 GNU GPL 第 3 版发布的自由软件。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save the changes to this document?</source>
        <translation>要保存对此文档的更改吗？</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>It ran partly on the CPU, so its point is left out of the line.</source>
        <translation>它有一部分在 CPU 上运行，因此该点不参与直线拟合。</translation>
    </message>
    <message>
        <source>A GPU with a bandwidth above %1 may have held the model.</source>
        <translation>模型可能运行在带宽高于 %1 的 GPU 上。</translation>
    </message>
    <message>
        <source>These also work: %1.</source>
        <translation>也可以使用：%1。</translation>
    </message>
    <message>
        <source>Two runs always lie on a line. Add a third to see how sure it is.</source>
        <translation>两个点总能连成一条直线。请再添加一次测量以了解其可靠性。</translation>
    </message>
    <message>
        <source>The context and the prompt are past this model&apos;s limit of %1 tokens.</source>
        <translation>上下文与提示词之和超过了该模型 %1 个 token 的上限。</translation>
    </message>
    <message>
        <source>Least squares through: %1</source>
        <translation>最小二乘拟合：%1</translation>
    </message>
    <message>
        <source>The band should hold 95% of further runs.</source>
        <translation>色带应包含 95% 的后续测量。</translation>
    </message>
    <message>
        <source>Active parameters cannot be more than all parameters.</source>
        <translation>激活参数不能多于总参数。</translation>
    </message>
    <message>
        <source>The file size is parameters × bits ÷ 8.</source>
        <translation>文件大小等于参数量 × 位数 ÷ 8。</translation>
    </message>
    <message>
        <source>Say what a column is with a flag such as %1; --help lists the meanings.</source>
        <translation>请用 %1 之类的选项指明列的含义；--help 会列出各种含义。</translation>
    </message>
    <message>
        <source>What a table&apos;s column is, by its heading or number. A size or a time may add its unit, as in size:GB. One of: %1.</source>
        <translation>按表头或序号指明表格列的含义。大小或时间可附加单位，如 size:GB。可选值：%1。</translation>
    </message>
    <message>
        <source>Keep the --column answers for every table with the same headings.</source>
        <translation>保存 --column 的指定，用于所有表头相同的表格。</translation>
    </message>
    <message>
        <source>Sliding cache and state</source>
        <translation>滑动缓存和状态</translation>
    </message>
    <message>
        <source>Search the platforms that cards go in.</source>
        <translation>搜索可安装显卡的平台。</translation>
    </message>
    <message>
        <source>Other runs</source>
        <translation>其他测试</translation>
    </message>
    <message>
        <source>Measured on %1.</source>
        <translation>在 %1 上测得。</translation>
    </message>
    <message>
        <source>Not shown: %1. --json lists them all.</source>
        <translation>未显示：%1 条。--json 可列出全部。</translation>
    </message>
    <message>
        <source>No timings were found. Expected the output of llama.cpp or one of its benchmarks, Ollama, LM Studio, mlx-lm or vLLM, or a table with a speed or time column.</source>
        <translation>未找到计时数据。需要 llama.cpp 或其基准测试工具、Ollama、LM Studio、mlx-lm 或 vLLM 的输出，或含有速度列或时间列的表格。</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取量</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取占比</translation>
    </message>
    <message>
        <source>Other run</source>
        <translation>其他测试</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户数</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批处理</translation>
    </message>
    <message>
        <source>Speculative, %1 accepted</source>
        <translation>投机解码，接受率 %1</translation>
    </message>
    <message>
        <source>Speculative</source>
        <translation>投机解码</translation>
    </message>
    <message>
        <source>To use your account, set HF_TOKEN or run “hf auth login”.</source>
        <translation>要使用您的账户，请设置 HF_TOKEN 或运行“hf auth login”。</translation>
    </message>
    <message>
        <source>This does not name a model on Hugging Face. Give hf:OWNER/REPO, hf:OWNER/REPO:QUANT or the address of the model&apos;s page.</source>
        <translation>这不是 Hugging Face 上的模型名称。请给出 hf:OWNER/REPO、hf:OWNER/REPO:QUANT 或模型页面的地址。</translation>
    </message>
    <message>
        <source>To look it up on Hugging Face, write %1.</source>
        <translation>要在 Hugging Face 上查找，请写作 %1。</translation>
    </message>
    <message>
        <source>HF_ENDPOINT must be an address that starts with https:// or http://.</source>
        <translation>HF_ENDPOINT 必须是以 https:// 或 http:// 开头的地址。</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set, so Hugging Face is not asked. Models that you read before still work.</source>
        <translation>已设置 HF_HUB_OFFLINE，因此不会访问 Hugging Face。之前读取过的模型仍可使用。</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2). Check whether you are offline. Models that you read before still work.</source>
        <translation>无法连接 %1（%2）。请检查是否处于离线状态。之前读取过的模型仍可使用。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try again later.</source>
        <translation>%1 响应超时。请稍后重试。</translation>
    </message>
    <message>
        <source>The repository was not found. Either its name is wrong, or it is private.</source>
        <translation>未找到该仓库。可能名称有误，或它是私有仓库。</translation>
    </message>
    <message>
        <source>The repository has no such branch, tag or commit.</source>
        <translation>仓库中没有该分支、标签或提交。</translation>
    </message>
    <message>
        <source>A file of the model was not found. The repository may have just changed, so try again.</source>
        <translation>未找到模型的某个文件。仓库可能刚有变动，请重试。</translation>
    </message>
    <message>
        <source>The model is gated. Accept its terms on its Hugging Face page, or use an open copy of it.</source>
        <translation>该模型访问受限。请在其 Hugging Face 页面上接受条款，或使用其公开副本。</translation>
    </message>
    <message>
        <source>The model is gated, and your token has no access to it. Accept its terms on its Hugging Face page, and let the token read gated repositories.</source>
        <translation>该模型访问受限，您的访问令牌无权访问。请在其 Hugging Face 页面上接受条款，并允许该令牌读取受限仓库。</translation>
    </message>
    <message>
        <source>Hugging Face refused your token. Renew it in HF_TOKEN, or run “hf auth login” again.</source>
        <translation>Hugging Face 拒绝了您的访问令牌。请更新 HF_TOKEN，或重新运行“hf auth login”。</translation>
    </message>
    <message>
        <source>The server replied with an error: %1</source>
        <translation>服务器返回了错误：%1</translation>
    </message>
    <message>
        <source>The server redirected too often, or to an address that is not safe to follow.</source>
        <translation>服务器重定向次数过多，或重定向到了不安全的地址。</translation>
    </message>
    <message>
        <source>The server sends only whole files, so the header cannot be read without downloading the model.</source>
        <translation>服务器只发送完整文件，因此不下载模型就无法读取文件头。</translation>
    </message>
    <message>
        <source>The reply is not what was asked for. A proxy or a sign-in page may be in the way, or the repository has just changed.</source>
        <translation>响应与请求的内容不符。可能被代理或登录页面拦截，或仓库刚有变动。</translation>
    </message>
    <message>
        <source>The repository holds no GGUF file and no config.json. For an adapter, give its base model.</source>
        <translation>仓库中既没有 GGUF 文件，也没有 config.json。如果是适配器，请给出其基础模型。</translation>
    </message>
    <message>
        <source>Name one of its models after a colon: %1.</source>
        <translation>请在冒号后指定其中一个模型：%1。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载大小</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件数</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Received so far: %1 MB</source>
        <translation>已接收：%1 MB</translation>
    </message>
    <message>
        <source>a test that is neither a prompt nor generation</source>
        <translation>既非提示词也非生成的测试</translation>
    </message>
    <message>
        <source>a speed that could be each user&apos;s or the total</source>
        <translation>无法确定是单用户还是合计的速度</translation>
    </message>
    <message>
        <source>a reply that shared the server for part of its time</source>
        <translation>部分时间与其他请求共用服务器的回复</translation>
    </message>
    <message>
        <source>a prompt that was cached or too short to time</source>
        <translation>已缓存或过短而无法计时的提示词</translation>
    </message>
    <message>
        <source>a table that the model may have written in its reply</source>
        <translation>可能由模型在回复中写出的表格</translation>
    </message>
    <message>
        <source>a row with more or fewer values than there are columns</source>
        <translation>值的个数与列数不符的行</translation>
    </message>
    <message>
        <source>The table was not read.</source>
        <translation>未读取该表格。</translation>
    </message>
    <message>
        <source>The columns were read as you said for a table with these headings.</source>
        <translation>已按您先前为相同表头的表格所作的指定读取各列。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>A whole computer: a preset, or one of your own such as my-machine.</source>
        <translation>一台整机：预设，或您自己的机器，例如 my-machine。</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>The board and CPU around the cards, such as am4.</source>
        <translation>与显卡搭配的主板和 CPU，例如 am4。</translation>
    </message>
    <message>
        <source>Kind of RAM</source>
        <translation>内存类型</translation>
    </message>
    <message>
        <source>Such as DDR4-3200, or DDR5-4800 x12 for twelve channels.</source>
        <translation>例如 DDR4-3200，十二通道则写 DDR5-4800 x12。</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU 核心数</translation>
    </message>
    <message>
        <source>They set the speed of whatever runs on the CPU.</source>
        <translation>决定在 CPU 上运行部分的速度。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>互连</translation>
    </message>
    <message>
        <source>What joins the cards: pcie, a slot such as pcie4x8, or fabric.</source>
        <translation>显卡之间的连接方式：pcie、pcie4x8 之类的插槽，或 fabric。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>A desktop takes some of one card&apos;s memory, and macOS has limits of its own.</source>
        <translation>桌面会占用一张显卡的部分显存，macOS 则另有限额。</translation>
    </message>
    <message>
        <source>RAM bandwidth</source>
        <translation>系统内存带宽</translation>
    </message>
    <message>
        <source>Of the computer around a card, in GB/s, whatever its kind of RAM.</source>
        <translation>显卡所在主机的内存带宽，单位为 GB/s，取代按内存类型得出的值。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Typical figures for the context, the prompt, the reply and the users.</source>
        <translation>上下文、提示词、回复和用户数的典型值。</translation>
    </message>
    <message>
        <source>Allocated for each user, such as 4096 or 32k.</source>
        <translation>为每个用户分配的长度，例如 4096 或 32k。</translation>
    </message>
    <message>
        <source>Tokens cached</source>
        <translation>已缓存 token 数</translation>
    </message>
    <message>
        <source>Already in the cache when the prompt arrives. Blank takes the context as full.</source>
        <translation>提示词到达时缓存中已有的数量。留空则视为上下文已满。</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>微批次</translation>
    </message>
    <message>
        <source>The prompt tokens that llama.cpp takes at a time (-ub).</source>
        <translation>llama.cpp 每次处理的提示词 token 数（-ub）。</translation>
    </message>
    <message>
        <source>Share of memory</source>
        <translation>显存占比</translation>
    </message>
    <message>
        <source>The part of each card that vLLM or SGLang takes, such as 0.9.</source>
        <translation>vLLM 或 SGLang 在每张显卡上占用的比例，例如 0.9。</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>视觉</translation>
    </message>
    <message>
        <source>Whether the model&apos;s vision projector is loaded.</source>
        <translation>是否加载模型的视觉投影器。</translation>
    </message>
    <message>
        <source>New tokens to read, on top of what is cached, before the reply starts.</source>
        <translation>回复开始前，在已缓存内容之外需要新读取的 token 数。</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Coding agent</source>
        <translation>编程智能体</translation>
    </message>
    <message>
        <source>Long document</source>
        <translation>长文档</translation>
    </message>
    <message>
        <source>Team server</source>
        <translation>团队服务器</translation>
    </message>
    <message>
        <source>Linux desktop</source>
        <translation>Linux 桌面</translation>
    </message>
    <message>
        <source>Linux, no desktop</source>
        <translation>Linux，无桌面</translation>
    </message>
    <message>
        <source>At the slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>At the fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>For all users</source>
        <translation>所有用户合计</translation>
    </message>
    <message>
        <source>Prompt speed</source>
        <translation>提示词速度</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>单轮</translation>
    </message>
    <message>
        <source>Memory needed</source>
        <translation>所需内存</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Context too long</source>
        <translation>上下文过长</translation>
    </message>
    <message>
        <source>yours; also %1</source>
        <translation>自填；另有 %1</translation>
    </message>
    <message>
        <source>document&apos;s</source>
        <translation>来自文档</translation>
    </message>
    <message>
        <source>document&apos;s; yours %1</source>
        <translation>来自文档；自填 %1</translation>
    </message>
    <message>
        <source>The context is past the model&apos;s own limit</source>
        <translation>上下文超出了模型自身的限制</translation>
    </message>
    <message>
        <source>All experts and %1 of %2 layers (%3) run on the CPU.</source>
        <translation>全部专家以及 %2 层中的 %1 层（%3）在 CPU 上运行。</translation>
    </message>
    <message>
        <source>%1 of %2 layers (%3) run on the CPU.</source>
        <translation>%2 层中的 %1 层（%3）在 CPU 上运行。</translation>
    </message>
    <message>
        <source>The experts of %1 of %2 layers (%3) run on the CPU.</source>
        <translation>%2 层中有 %1 层的专家（%3）在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Fits with the limit raised</source>
        <translation>提高限额后装得下</translation>
    </message>
    <message>
        <source>Experts in RAM</source>
        <translation>专家在系统内存</translation>
    </message>
    <message>
        <source>Needs %1, but %2 may use %3.</source>
        <translation>需要 %1，但 %2 只能使用 %3。</translation>
    </message>
    <message>
        <source>Needs %1 of the usable %2, which leaves little to spare.</source>
        <translation>需要 %1，可用 %2，余量很小。</translation>
    </message>
    <message>
        <source>Ollama keeps it on one card.</source>
        <translation>Ollama 会将其放在一张显卡上。</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Raise the limit</source>
        <translation>提高限额</translation>
    </message>
    <message>
        <source>%1 of RAM</source>
        <translation>%1 系统内存</translation>
    </message>
    <message>
        <source>To raise it to %1, set the graphics memory in the driver&apos;s settings or the BIOS.</source>
        <translation>要提高到 %1，请在驱动程序设置或 BIOS 中设置显存。</translation>
    </message>
    <message>
        <source>To raise it to %1: %2</source>
        <translation>提高到 %1 的方法：%2</translation>
    </message>
    <message>
        <source>To raise it to %1, boot Linux with %2.</source>
        <translation>要提高到 %1，请使用 %2 启动 Linux。</translation>
    </message>
    <message>
        <source>The architecture “%1” is unknown, so its weights cannot be counted from a config.</source>
        <translation>无法识别“%1”架构，因此无法根据配置文件计算其权重数量。</translation>
    </message>
    <message>
        <source>These settings may change the count of weights, and are not understood: %1.</source>
        <translation>以下设置可能改变权重数量，但无法识别：%1。</translation>
    </message>
    <message>
        <source>The size cannot be worked out, as this part of the quantisation is not understood: %1.</source>
        <translation>无法算出大小，因为无法识别量化的这一部分：%1。</translation>
    </message>
    <message>
        <source>A config.json holds no weights, so the size is worked out from the quantisation that it describes.</source>
        <translation>config.json 不含权重，因此大小根据其中描述的量化方式算出。</translation>
    </message>
    <message>
        <source>The weights are packed in an unknown way. Their size is exact, but their count is a guess.</source>
        <translation>权重的打包方式未知。其大小是精确的，但数量只是推测。</translation>
    </message>
    <message>
        <source>This quantisation may need a program that is not among the runtimes. Its speed is estimated as for vLLM.</source>
        <translation>此量化可能需要运行时列表之外的程序。其速度按 vLLM 估算。</translation>
    </message>
    <message>
        <source>Open its weights instead (the safetensors folder or a GGUF file), or type its parameters and file size.</source>
        <translation>请改为打开其权重（safetensors 文件夹或 GGUF 文件），或输入参数量和文件大小。</translation>
    </message>
    <message>
        <source>The most cards that this platform holds: %1.</source>
        <translation>此平台最多可装 %1 张显卡。</translation>
    </message>
    <message>
        <source>No NVLink or Infinity Fabric joins these cards.</source>
        <translation>这些显卡无法通过 NVLink 或 Infinity Fabric 互连。</translation>
    </message>
    <message>
        <source>llama.cpp and Ollama load GGUF, MLX its own files, and vLLM and SGLang AWQ, GPTQ and FP8.</source>
        <translation>llama.cpp 和 Ollama 加载 GGUF，MLX 加载自己的文件，vLLM 和 SGLang 加载 AWQ、GPTQ 和 FP8。</translation>
    </message>
    <message>
        <source>MLX needs Apple silicon. vLLM and SGLang need an NVIDIA or AMD GPU, and vLLM also runs on Arc Pro.</source>
        <translation>MLX 需要 Apple 芯片。vLLM 和 SGLang 需要 NVIDIA 或 AMD 的 GPU，vLLM 也可在 Arc Pro 上运行。</translation>
    </message>
    <message>
        <source>vLLM and SGLang need a recent GPU: NVIDIA from Turing (compute capability 7.5) on, or AMD&apos;s RDNA 3 or CDNA. vLLM also runs on Arc Pro.</source>
        <translation>vLLM 和 SGLang 需要较新的 GPU：NVIDIA Turing（计算能力 7.5）及以后，或 AMD 的 RDNA 3 或 CDNA。vLLM 也可在 Arc Pro 上运行。</translation>
    </message>
    <message>
        <source>The back end must be one that both the runtime and every device have.</source>
        <translation>后端必须同时受运行时和所有设备支持。</translation>
    </message>
    <message>
        <source>vLLM and SGLang keep an f16 or fp8 cache; the other runtimes keep f16, q8_0 or q4_0.</source>
        <translation>vLLM 和 SGLang 使用 f16 或 fp8 缓存；其他运行时使用 f16、q8_0 或 q4_0。</translation>
    </message>
    <message>
        <source>A quantised cache needs flash attention.</source>
        <translation>量化缓存需要 Flash Attention。</translation>
    </message>
    <message>
        <source>MLX cannot quantise the cache of a model with sliding layers.</source>
        <translation>MLX 无法量化含滑动窗口层的模型的缓存。</translation>
    </message>
    <message>
        <source>Ollama has no tensor split.</source>
        <translation>Ollama 不支持按张量拆分。</translation>
    </message>
    <message>
        <source>A tensor split needs the model&apos;s %1 attention heads, and its key heads, to divide among the %2 cards.</source>
        <translation>按张量拆分要求模型的 %1 个注意力头及其键头能均分到 %2 张显卡上。</translation>
    </message>
    <message>
        <source>Only llama.cpp and Ollama run part of a model on the CPU.</source>
        <translation>只有 llama.cpp 和 Ollama 能在 CPU 上运行模型的一部分。</translation>
    </message>
    <message>
        <source>Ollama has no setting for expert layers; it moves them by itself.</source>
        <translation>Ollama 没有专家层设置；它会自行移动这些层。</translation>
    </message>
    <message>
        <source>Only a mixture of experts has expert layers.</source>
        <translation>只有混合专家模型才有专家层。</translation>
    </message>
    <message>
        <source>The runtime refuses to start unless its share of the memory is free, but only %1 is free.</source>
        <translation>运行时所需比例的显存必须空闲才能启动，而目前只有 %1 空闲。</translation>
    </message>
    <message>
        <source>The context must hold the turn: what is cached, the prompt and the reply come to %1 tokens.</source>
        <translation>上下文必须容纳整轮对话：已缓存内容、提示词和回复共 %1 token。</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>带宽 %1</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 核</translation>
    </message>
    <message>
        <source>%1 of %2 tokens of context in use</source>
        <translation>上下文 %2 token 中已用 %1</translation>
    </message>
    <message>
        <source>split by tensors</source>
        <translation>按张量拆分</translation>
    </message>
    <message>
        <source>%1 is now: %2.</source>
        <translation>%1已改为：%2。</translation>
    </message>
    <message>
        <source>Put your own file or repository in place of MODEL.</source>
        <translation>请将 MODEL 替换为您自己的文件或仓库。</translation>
    </message>
    <message>
        <source>Quit any running Ollama first: it reads these settings only as it starts.</source>
        <translation>请先退出正在运行的 Ollama：它只在启动时读取这些设置。</translation>
    </message>
    <message>
        <source>On Windows, run this inside WSL.</source>
        <translation>在 Windows 上，请在 WSL 中运行。</translation>
    </message>
    <message>
        <source>-ts lists the largest card first; check that llama-server --list-devices does too.</source>
        <translation>-ts 将显存最大的显卡排在最前；请确认 llama-server --list-devices 的顺序相同。</translation>
    </message>
    <message>
        <source>This runtime loads vision if the model has it, so use a text-only copy of the model.</source>
        <translation>只要模型带有视觉部分，此运行时就会加载，因此请使用纯文本版本。</translation>
    </message>
    <message>
        <source>This starts one machine; joining several takes the runtime&apos;s cluster set-up.</source>
        <translation>此命令只启动一台机器；连接多台需要使用运行时的集群配置。</translation>
    </message>
    <message>
        <source>A turn reads %1 tokens at %2 and writes %3, with about %4 in the cache.</source>
        <translation>每轮以 %2 读取 %1 个 token 并写出 %3 个，缓存中约有 %4 个。</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>单轮 %1</translation>
    </message>
    <message>
        <source>The context is enlarged to %1 tokens, to hold the prompt.</source>
        <translation>上下文已扩大到 %1 token，以容纳提示词。</translation>
    </message>
    <message>
        <source>Ollama serves this model to one user at a time, so the others wait.</source>
        <translation>Ollama 运行此模型时一次只服务一个用户，其他用户需要等待。</translation>
    </message>
    <message>
        <source>That system does not run on this machine, so %1 is assumed.</source>
        <translation>该系统无法在此机器上运行，因此按 %1 计算。</translation>
    </message>
    <message>
        <source>It is slower than the %1 tokens/s that the job wants.</source>
        <translation>低于该任务所需的 %1 token/s。</translation>
    </message>
    <message>
        <source>The nearest set-up that runs is shown.</source>
        <translation>显示的是最接近的可运行配置。</translation>
    </message>
    <message>
        <source>Ollama passes over these integrated graphics and uses the CPU, unless another back end is chosen.</source>
        <translation>除非选择其他后端，否则 Ollama 会跳过此集成显卡而使用 CPU。</translation>
    </message>
    <message>
        <source>The chosen runs are faster than this machine&apos;s ceiling, so they give no fitted speed. Say in Measurements what they were measured on.</source>
        <translation>所选测试快于此机器的上限，因此无法给出拟合速度。请在“测量”中指明其测量设备。</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Model or name of the run</source>
        <translation>模型或测试名称</translation>
    </message>
    <message>
        <source>Tokens/s for each user</source>
        <translation>每用户 token/s</translation>
    </message>
    <message>
        <source>Tokens/s over all users</source>
        <translation>所有用户合计 token/s</translation>
    </message>
    <message>
        <source>Prompt tokens/s</source>
        <translation>提示词 token/s</translation>
    </message>
    <message>
        <source>Time per token</source>
        <translation>每 token 耗时</translation>
    </message>
    <message>
        <source>Time to generate the reply</source>
        <translation>生成回复的耗时</translation>
    </message>
    <message>
        <source>Size read per token</source>
        <translation>每 token 读取量</translation>
    </message>
    <message>
        <source>Test, such as tg128</source>
        <translation>测试项，如 tg128</translation>
    </message>
    <message>
        <source>Context in use</source>
        <translation>已用上下文</translation>
    </message>
    <message>
        <source>Tokens in the prompt</source>
        <translation>提示词 token 数</translation>
    </message>
    <message>
        <source>Tokens generated</source>
        <translation>生成 token 数</translation>
    </message>
    <message>
        <source>Share of drafts accepted</source>
        <translation>草稿接受率</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Context allocated</source>
        <translation>已分配上下文</translation>
    </message>
    <message>
        <source>Drafter</source>
        <translation>草稿模型</translation>
    </message>
    <message>
        <source>Tokens drafted</source>
        <translation>草稿 token 数</translation>
    </message>
    <message>
        <source>Another setting</source>
        <translation>其他设置</translation>
    </message>
    <message>
        <source>No column of this table is known to be a speed or a time.</source>
        <translation>此表格中没有可识别为速度或时间的列。</translation>
    </message>
    <message>
        <source>The columns %1 seem to mean the same.</source>
        <translation>列 %1 的含义似乎相同。</translation>
    </message>
    <message>
        <source>The column %1 has no unit.</source>
        <translation>列 %1 没有单位。</translation>
    </message>
    <message>
        <source>The time in %1 needs a column of tokens generated.</source>
        <translation>%1 中的时间需要配有生成 token 数的列。</translation>
    </message>
    <message>
        <source>The column “%1” was taken as: %2.</source>
        <translation>列“%1”被视为：%2。</translation>
    </message>
    <message>
        <source>access was denied</source>
        <translation>访问被拒绝</translation>
    </message>
    <message>
        <source>Fitted line and rows</source>
        <translation>拟合直线和各行</translation>
    </message>
    <message>
        <source>It does not run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>The rows below do not apply.</source>
        <translation>以下各行不适用。</translation>
    </message>
    <message>
        <source>tokens/s each</source>
        <translation>token/s 每用户</translation>
    </message>
    <message>
        <source>tokens/s expected</source>
        <translation>token/s（预期）</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>合计 %1</translation>
    </message>
    <message>
        <source>likely %1</source>
        <translation>可能为 %1</translation>
    </message>
    <message>
        <source>to first token</source>
        <translation>首 token 耗时</translation>
    </message>
    <message>
        <source>for a turn</source>
        <translation>单轮耗时</translation>
    </message>
    <message>
        <source>Make it fit first.</source>
        <translation>请先让它装得下。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>GPU 上</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>显卡</translation>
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
        <translation>* 溢出到系统内存；– 装不下，或上下文对该模型过长。</translation>
    </message>
    <message>
        <source>Tokens in the cache</source>
        <translation>缓存中的 token 数</translation>
    </message>
    <message>
        <source>Such a model stops fitting</source>
        <translation>此类模型开始装不下</translation>
    </message>
    <message>
        <source>Such a model starts to spill</source>
        <translation>此类模型开始溢出</translation>
    </message>
    <message>
        <source>Runs in the rows shown: %1.</source>
        <translation>所示各行中的测试：%1 条。</translation>
    </message>
    <message>
        <source>Columns of the table</source>
        <translation>表格的列</translation>
    </message>
    <message>
        <source>Say what each column is. Tables with the same headings will be read this way from now on.</source>
        <translation>请指明各列的含义。今后表头相同的表格都将按此读取。</translation>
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
        <translation>前几行</translation>
    </message>
    <message>
        <source>Leave this table out</source>
        <translation>不使用此表格</translation>
    </message>
    <message>
        <source>Show a table&apos;s columns first</source>
        <translation>先显示表格的列</translation>
    </message>
    <message>
        <source>Other runs: %1…</source>
        <translation>其他测试：%1 条…</translation>
    </message>
    <message>
        <source>Prompt, batch and speculative runs are kept with the set, but do not lie on its line. A batch&apos;s speed is the total over its users.</source>
        <translation>提示词、批处理和投机解码测试随测试集保存，但不在其直线上。批处理的速度是其所有用户的合计。</translation>
    </message>
    <message>
        <source>Prompt, batch and speculative runs kept beside them: %1.</source>
        <translation>一并保留的提示词、批处理和投机解码测试：%1 条。</translation>
    </message>
    <message>
        <source>Sets made, one for each student or device: %1.</source>
        <translation>已按学生或设备分别创建测试集：%1 个。</translation>
    </message>
    <message>
        <source>Detect its parts…</source>
        <translation>检测其部件…</translation>
    </message>
    <message>
        <source>Cards, or one chip</source>
        <translation>显卡或单个芯片</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>May Tokenline connect to %1?</source>
        <translation>是否允许 Tokenline 连接 %1？</translation>
    </message>
    <message>
        <source>It fetches the list of the model&apos;s files and their headers, usually a few megabytes, and never the weights. It sends the model&apos;s name, and your Hugging Face token if you have set one. It connects only when you look up a model.</source>
        <translation>它会获取模型的文件列表及文件头（通常只有几 MB），绝不获取权重。它会发送模型名称，以及您的 Hugging Face 访问令牌（如已设置）。它只在您查找模型时联网。</translation>
    </message>
    <message>
        <source>Paste the model&apos;s name or the address of its page.</source>
        <translation>请粘贴模型名称或其页面地址。</translation>
    </message>
    <message>
        <source>%1 does not have the one that you named. Choose another.</source>
        <translation>%1 中没有您指定的那一个。请另选一个。</translation>
    </message>
    <message>
        <source>Choose from %1. Only the headers are read.</source>
        <translation>请从 %1 中选择。只会读取文件头。</translation>
    </message>
    <message>
        <source>Reading the headers of %1…</source>
        <translation>正在读取 %1 的文件头…</translation>
    </message>
    <message>
        <source>Look up on Hugging Face…</source>
        <translation>在 Hugging Face 上查找…</translation>
    </message>
    <message>
        <source>Look up %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Listing the files of %1…</source>
        <translation>正在列出 %1 的文件…</translation>
    </message>
    <message>
        <source>One channel</source>
        <translation>单通道</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 通道</translation>
    </message>
    <message>
        <source>Add a different card</source>
        <translation>添加不同的显卡</translation>
    </message>
    <message>
        <source>This is my machine</source>
        <translation>这是我的机器</translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translation>内存通道</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>The computer around the cards</source>
        <translation>显卡所在的主机</translation>
    </message>
    <message>
        <source>My machine</source>
        <translation>我的机器</translation>
    </message>
    <message>
        <source>Other machine</source>
        <translation>其他机器</translation>
    </message>
    <message>
        <source>RAM at %1</source>
        <translation>系统内存带宽 %1</translation>
    </message>
    <message>
        <source>Check what was found. The kind of RAM cannot be detected, so choose it.</source>
        <translation>请核对检测结果。内存类型无法检测，请自行选择。</translation>
    </message>
    <message>
        <source>No graphics card was found here, so describe your machine.</source>
        <translation>未检测到显卡，请描述您的机器。</translation>
    </message>
    <message>
        <source>“%1” is not in the catalogue.</source>
        <translation>“%1”不在目录中。</translation>
    </message>
    <message>
        <source>Several presets match “%1”.</source>
        <translation>有多个预设与“%1”匹配。</translation>
    </message>
    <message>
        <source>It is kept as a preset. Blank figures are the device&apos;s own.</source>
        <translation>将保存为预设。留空的数值采用设备自身的值。</translation>
    </message>
    <message>
        <source>Any PC</source>
        <translation>任意主机</translation>
    </message>
    <message>
        <source>%1 (the document&apos;s)</source>
        <translation>%1（来自文档）</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1（您的）</translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash, so save it soon. %1</source>
        <translation>未保存的工作在崩溃时会丢失，请尽快保存。%1</translation>
    </message>
    <message>
        <source>This document was saved with an expected speed of %1. This version gives %2.</source>
        <translation>此文档保存时的预期速度为 %1。当前版本的结果为 %2。</translation>
    </message>
    <message>
        <source>Your latest runs, presets or prices could not be kept for next time. %1</source>
        <translation>无法保存您最新的测试、预设或价格以供下次使用。%1</translation>
    </message>
    <message>
        <source>This document has its own version of %1. It uses that one, which is marked as the document&apos;s. Yours is unchanged, and shown beside it.</source>
        <translation>此文档有自己的 %1 版本，并使用该版本（标为来自文档）。您的版本保持不变，并显示在旁边。</translation>
    </message>
    <message>
        <source>The document no longer uses %1, so those runs have moved to your own sets.</source>
        <translation>文档不再使用 %1，因此这些测试已移至您自己的测试集。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>The sliders show the largest card, and set every card.</source>
        <translation>滑块显示最大显卡的数值，调整时作用于所有显卡。</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>已改 %1 项</translation>
    </message>
    <message>
        <source>Runtime settings</source>
        <translation>运行时设置</translation>
    </message>
    <message>
        <source>Prompt, reply and users</source>
        <translation>提示词、回复和用户</translation>
    </message>
    <message>
        <source>Cards, CPU and RAM</source>
        <translation>显卡、CPU 和内存</translation>
    </message>
    <message>
        <source>Exact sizes</source>
        <translation>精确大小</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Edit the machine…</source>
        <translation>编辑机器…</translation>
    </message>
    <message>
        <source>Save them elsewhere, as a document, before quitting?</source>
        <translation>退出前是否将它们作为文档另存到别处？</translation>
    </message>
    <message>
        <source>Hugging Face is out of reach, so the kept preset %1 is used.</source>
        <translation>无法连接 Hugging Face，因此使用已保存的预设 %1。</translation>
    </message>
    <message>
        <source>It does not generate text, so there is nothing to time.</source>
        <translation>它不生成文本，因此无从测速。</translation>
    </message>
    <message>
        <source>Search complete machines, including your own.</source>
        <translation>搜索整机，包括您自己的机器。</translation>
    </message>
    <message>
        <source>Hugging Face has had too many requests from you. Try again in %1.</source>
        <translation>Hugging Face 收到的请求过多。请在 %1 后重试。</translation>
    </message>
    <message>
        <source>Hugging Face has had too many requests from you. Try again in a few minutes.</source>
        <translation>Hugging Face 收到的请求过多。请几分钟后重试。</translation>
    </message>
    <message>
        <source>The first run is at %1, at a size of %2.</source>
        <translation>第一条为 %1，大小为 %2。</translation>
    </message>
    <message>
        <source>The first run is at %1, with no size.</source>
        <translation>第一条为 %1，没有大小。</translation>
    </message>
    <message>
        <source>Another Tokenline also changed %1. Both versions are kept, and will appear at the next start.</source>
        <translation>另一个 Tokenline 也修改了 %1。两个版本均已保留，下次启动后显示。</translation>
    </message>
    <message>
        <source>At launch</source>
        <translation>首发价</translation>
    </message>
    <message>
        <source>The published runs that are nearest to a set-up.</source>
        <translation>与某个配置最接近的公开测试。</translation>
    </message>
    <message>
        <source>List every option under the picks.</source>
        <translation>在推荐下方列出所有方案。</translation>
    </message>
    <message>
        <source>List the prices, or import a table of your own.</source>
        <translation>列出价格，或导入您自己的表格。</translation>
    </message>
    <message>
        <source>The dates of the catalogues, prices and scores, after loading a newer file.</source>
        <translation>加载较新文件后，目录、价格和得分的日期。</translation>
    </message>
    <message>
        <source>Write the data in use to this file.</source>
        <translation>将正在使用的数据写入此文件。</translation>
    </message>
    <message>
        <source>%1 times the throughput</source>
        <translation>%1 倍的吞吐量</translation>
    </message>
    <message>
        <source>%1 times as quick a turn</source>
        <translation>%1 倍的单轮速度</translation>
    </message>
    <message>
        <source>It reaches %1 tokens/s only in few bits, which costs some ability.</source>
        <translation>只有在低位数下才能达到 %1 token/s，能力会有所损失。</translation>
    </message>
    <message>
        <source>Nothing else runs it noticeably quicker.</source>
        <translation>没有其他方案能明显更快地运行它。</translation>
    </message>
    <message>
        <source>The model in the most bits worth having at %1 tokens/s.</source>
        <translation>在 %1 token/s 下，该模型值得采用的最高位数。</translation>
    </message>
    <message>
        <source>No abler model reaches %1 tokens/s here.</source>
        <translation>没有更强的模型能在此达到 %1 token/s。</translation>
    </message>
    <message>
        <source>No abler model reaches %1 tokens/s within the budget.</source>
        <translation>预算内没有更强的模型能达到 %1 token/s。</translation>
    </message>
    <message>
        <source>The most speed for the budget: %1.</source>
        <translation>预算内速度最高：%1。</translation>
    </message>
    <message>
        <source>The quickest within the budget.</source>
        <translation>预算内最快。</translation>
    </message>
    <message>
        <source>Nothing that is able enough is noticeably quicker.</source>
        <translation>能力足够的方案中，没有明显更快的。</translation>
    </message>
    <message>
        <source>The same model, with %1.</source>
        <translation>同一模型，%1。</translation>
    </message>
    <message>
        <source>%1, in the same tier.</source>
        <translation>%1，档次相同。</translation>
    </message>
    <message>
        <source>%1, in a lower tier.</source>
        <translation>%1，档次较低。</translation>
    </message>
    <message>
        <source>Nothing cheaper runs it at %1 tokens/s.</source>
        <translation>没有更便宜的方案能以 %1 token/s 运行它。</translation>
    </message>
    <message>
        <source>Nothing cheaper runs a model in the tier “%1” or above at %2 tokens/s.</source>
        <translation>没有更便宜的方案能以 %2 token/s 运行“%1”档及以上的模型。</translation>
    </message>
    <message>
        <source>The least that makes this machine do the job.</source>
        <translation>让这台机器胜任任务的最低投入。</translation>
    </message>
    <message>
        <source>The most for the money: an abler model than today&apos;s, though a slower one.</source>
        <translation>最划算：模型比现在更强，但更慢。</translation>
    </message>
    <message>
        <source>The most for the money: an abler model than today&apos;s.</source>
        <translation>最划算：模型比现在更强。</translation>
    </message>
    <message>
        <source>The most for the money: %1.</source>
        <translation>最划算：%1。</translation>
    </message>
    <message>
        <source>More RAM gains nothing.</source>
        <translation>增加系统内存没有提升。</translation>
    </message>
    <message>
        <source>Faster RAM gains nothing.</source>
        <translation>更快的系统内存没有提升。</translation>
    </message>
    <message>
        <source>Another board and CPU gain nothing.</source>
        <translation>更换主板和 CPU 没有提升。</translation>
    </message>
    <message>
        <source>No added card within the budget gains anything.</source>
        <translation>预算内加装任何显卡都没有提升。</translation>
    </message>
    <message>
        <source>No swap of the card within the budget gains anything.</source>
        <translation>预算内更换任何显卡都没有提升。</translation>
    </message>
    <message>
        <source>No new machine within the budget does better.</source>
        <translation>预算内没有表现更好的新机器。</translation>
    </message>
    <message>
        <source>No model has everything that you ask of it.</source>
        <translation>没有模型满足您的全部要求。</translation>
    </message>
    <message>
        <source>The budget is the limit: nothing costs so little.</source>
        <translation>受限于预算：没有这么便宜的方案。</translation>
    </message>
    <message>
        <source>Memory is the limit: the model and its context do not fit this machine.</source>
        <translation>受限于内存：这台机器装不下模型及其上下文。</translation>
    </message>
    <message>
        <source>Memory is the limit: nothing within the budget holds the model and its context.</source>
        <translation>受限于内存：预算内没有机器装得下模型及其上下文。</translation>
    </message>
    <message>
        <source>Speed is the limit: what fits this machine stays below %1 tokens/s.</source>
        <translation>受限于速度：这台机器装得下的模型都低于 %1 token/s。</translation>
    </message>
    <message>
        <source>Speed is the limit: what the budget buys stays below %1 tokens/s.</source>
        <translation>受限于速度：预算内能买到的都低于 %1 token/s。</translation>
    </message>
    <message>
        <source>Today, at its best: %1 at %2, and %3 for a turn. Gains are counted from there.</source>
        <translation>目前的最佳表现：%1，速度 %2，单轮 %3。提升以此为基准。</translation>
    </message>
    <message>
        <source>Today, this machine does not do the job.</source>
        <translation>目前这台机器无法胜任该任务。</translation>
    </message>
    <message>
        <source>Keep your money: the cheapest upgrade that gains anything costs %1.</source>
        <translation>先别花钱：有提升的最便宜升级也要 %1。</translation>
    </message>
    <message>
        <source>%1 for each user (%2), and %3 in all.</source>
        <translation>每用户 %1（%2），合计 %3。</translation>
    </message>
    <message>
        <source>%1 (%2), and %3 for a turn.</source>
        <translation>%1（%2），单轮 %3。</translation>
    </message>
    <message>
        <source>Best answers</source>
        <translation>回答最佳</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>最便宜</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>备选</translation>
    </message>
    <message>
        <source>Best value</source>
        <translation>最划算</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>免费</translation>
    </message>
    <message>
        <source>The next ablest model that reaches %1 tokens/s here.</source>
        <translation>能在此达到 %1 token/s 的次强模型。</translation>
    </message>
    <message>
        <source>It answers without thinking first.</source>
        <translation>它不先思考，直接回答。</translation>
    </message>
    <message>
        <source>The prompt takes %1 to read.</source>
        <translation>读取提示词需要 %1。</translation>
    </message>
    <message>
        <source>No runs confirm this device.</source>
        <translation>此设备尚无测试佐证。</translation>
    </message>
    <message>
        <source>Its price is old, so check it.</source>
        <translation>价格较旧，请核实。</translation>
    </message>
    <message>
        <source>Running it in 4 bits at this speed takes %1.</source>
        <translation>以 4 位和此速度运行它需要 %1。</translation>
    </message>
    <message>
        <source>A model in the tier “%1” at this speed takes %2.</source>
        <translation>以此速度运行“%1”档的模型需要 %2。</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>将预算提高到 %1</translation>
    </message>
    <message>
        <source>Accept %1 tokens/s</source>
        <translation>接受 %1 token/s</translation>
    </message>
    <message>
        <source>Lower the number of users to %1</source>
        <translation>将用户数减至 %1</translation>
    </message>
    <message>
        <source>Shorten the context to %1</source>
        <translation>将上下文缩短至 %1</translation>
    </message>
    <message>
        <source>Consider any vendor</source>
        <translation>不限厂商</translation>
    </message>
    <message>
        <source>Consider: %1</source>
        <translation>纳入考虑：%1</translation>
    </message>
    <message>
        <source>Do without: %1</source>
        <translation>放弃：%1</translation>
    </message>
    <message>
        <source>%1 of context with %2 in use. A turn reads %3 and writes %4.</source>
        <translation>上下文 %1，已用 %2。每轮读取 %3，写出 %4。</translation>
    </message>
    <message>
        <source>It is dated %1, which is older than what is in use (%2).</source>
        <translation>其日期为 %1，早于正在使用的数据（%2）。</translation>
    </message>
    <message>
        <source>partly in RAM</source>
        <translation>部分在系统内存中</translation>
    </message>
    <message>
        <source>speed %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>Adjusted by your runs (%1) in %2: %3.</source>
        <translation>已根据 %2 中您的测试（%1 条）调整：%3。</translation>
    </message>
    <message>
        <source>The most alike is %1.</source>
        <translation>最相似的是 %1。</translation>
    </message>
    <message>
        <source>Your runs that are too fast to be true (%1) do not count.</source>
        <translation>您的测试中快得不可信的（%1 条）不计入。</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>These are the nearest of a small sample of the published runs. Speeds are tokens/s over all users. Expected is for each run&apos;s own set-up, and the calibration has seen these runs.</source>
        <translation>这些是公开测试的小样本中最接近的几条。速度为所有用户合计的 token/s。“预期”针对每条测试自身的配置，且校准时用过这些测试。</translation>
    </message>
    <message>
        <source>Learn from the runs in this file too.</source>
        <translation>同时从此文件中的测试学习。</translation>
    </message>
    <message>
        <source>What guesses tokens ahead: none, mtp, eagle, dflash or a smaller model.</source>
        <translation>用什么提前猜测 token：none、mtp、eagle、dflash 或更小的模型。</translation>
    </message>
    <message>
        <source>Draft length</source>
        <translation>草稿长度</translation>
    </message>
    <message>
        <source>The tokens that are guessed at each step.</source>
        <translation>每一步猜测的 token 数。</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>接受率</translation>
    </message>
    <message>
        <source>Accepted over drafted tokens, from 0 to 1.</source>
        <translation>被接受的 token 占草稿 token 的比例，从 0 到 1。</translation>
    </message>
    <message>
        <source>Kind of text</source>
        <translation>文本类型</translation>
    </message>
    <message>
        <source>Code is easier to guess than prose. This decides the acceptance, unless you type one.</source>
        <translation>代码比普通文本更容易猜测。接受率留空时由它决定。</translation>
    </message>
    <message>
        <source>Learn from my runs</source>
        <translation>从我的测试学习</translation>
    </message>
    <message>
        <source>Whether your own runs on a machine adjust its speeds.</source>
        <translation>是否用您在某台机器上的测试来调整其速度。</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>A reply that is thought out first is counted as three times as long.</source>
        <translation>先思考再给出的回复按三倍长度计算。</translation>
    </message>
    <message>
        <source>The most to spend in all, such as 4000 or 4000 EUR.</source>
        <translation>总支出上限，例如 4000 或 4000 EUR。</translation>
    </message>
    <message>
        <source>Of the budget and of every price, such as EUR.</source>
        <translation>预算和所有价格的货币，例如 EUR。</translation>
    </message>
    <message>
        <source>The price of the computer around cards. Blank is the cheapest that holds them, and 0 one that you have.</source>
        <translation>安装显卡的主机价格。留空表示装得下它们的最便宜主机，0 表示您已有主机。</translation>
    </message>
    <message>
        <source>To the US dollar</source>
        <translation>兑美元汇率</translation>
    </message>
    <message>
        <source>The exchange rate, in place of the dated one. Raise it to allow for tax.</source>
        <translation>用来代替内置汇率的汇率。调高可计入税费。</translation>
    </message>
    <message>
        <source>Used parts</source>
        <translation>二手配件</translation>
    </message>
    <message>
        <source>Takes the used price wherever that is the lower.</source>
        <translation>二手价更低时采用二手价。</translation>
    </message>
    <message>
        <source>What to buy, what to run on a machine, or what to upgrade.</source>
        <translation>买什么、在机器上运行什么，或升级什么。</translation>
    </message>
    <message>
        <source>Keep the model</source>
        <translation>固定模型</translation>
    </message>
    <message>
        <source>Advises for the chosen model, in place of the best that will run.</source>
        <translation>针对所选模型给出建议，而非能运行的最佳模型。</translation>
    </message>
    <message>
        <source>Able enough</source>
        <translation>能力下限</translation>
    </message>
    <message>
        <source>The least tier for the fastest and the cheapest pick, from 1 (top) to 5.</source>
        <translation>最快和最便宜推荐的最低档次，从 1（顶级）到 5。</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Considers laptops too.</source>
        <translation>同时考虑笔记本。</translation>
    </message>
    <message>
        <source>Server cards; three or more cards</source>
        <translation>服务器显卡；三张及以上</translation>
    </message>
    <message>
        <source>Considers data-centre cards, and up to eight cards.</source>
        <translation>考虑数据中心显卡，以及最多八张显卡。</translation>
    </message>
    <message>
        <source>Reads images</source>
        <translation>能识图</translation>
    </message>
    <message>
        <source>Only models with vision, which is then loaded.</source>
        <translation>仅限带视觉的模型，并会加载视觉部分。</translation>
    </message>
    <message>
        <source>Calls tools</source>
        <translation>能调用工具</translation>
    </message>
    <message>
        <source>Only models that are known to call tools, as a coding agent always needs.</source>
        <translation>仅限已知能调用工具的模型，编程智能体始终需要这一点。</translation>
    </message>
    <message>
        <source>Open licence</source>
        <translation>开放许可证</translation>
    </message>
    <message>
        <source>Only models that are known to be under Apache 2.0, MIT or OpenMDW.</source>
        <translation>仅限已知采用 Apache 2.0、MIT 或 OpenMDW 的模型。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Prose</source>
        <translation>普通文本</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Every machine</source>
        <translation>所有机器</translation>
    </message>
    <message>
        <source>Every model</source>
        <translation>所有模型</translation>
    </message>
    <message>
        <source>What should I run?</source>
        <translation>我该运行什么？</translation>
    </message>
    <message>
        <source>What should I upgrade?</source>
        <translation>我该升级什么？</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>a tier of models</comment>
        <translation>顶级</translation>
    </message>
    <message>
        <source>Strong</source>
        <comment>a tier of models</comment>
        <translation>强</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a tier of models</comment>
        <translation>良好</translation>
    </message>
    <message>
        <source>Basic</source>
        <comment>a tier of models</comment>
        <translation>基础</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>a tier of models</comment>
        <translation>弱</translation>
    </message>
    <message>
        <source>Drafting</source>
        <translation>草稿生成</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>档次</translation>
    </message>
    <message>
        <source>No PC holds it</source>
        <translation>没有主机装得下</translation>
    </message>
    <message>
        <source>This model has draft heads. With them (MTP), about %1 is expected on code.</source>
        <translation>此模型带有草稿头。使用它们（MTP）时，生成代码预计约为 %1。</translation>
    </message>
    <message>
        <source>Nothing with a price holds it at that speed under these filters.</source>
        <translation>在这些筛选条件下，没有带价格的机器能装下它并达到该速度。</translation>
    </message>
    <message>
        <source>The cheapest that hold it: %1.</source>
        <translation>装得下它的最便宜机器：%1。</translation>
    </message>
    <message>
        <source>Plausible with MTP</source>
        <translation>使用 MTP 时可信</translation>
    </message>
    <message>
        <source>%1 (used)</source>
        <translation>%1（二手）</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Does the job</source>
        <translation>可胜任</translation>
    </message>
    <message>
        <source>%1× as quick</source>
        <translation>%1 倍速度</translation>
    </message>
    <message>
        <source>Abler, but slower</source>
        <translation>更强，但更慢</translation>
    </message>
    <message>
        <source>Abler, %1</source>
        <translation>更强，%1</translation>
    </message>
    <message>
        <source>Abler</source>
        <translation>更强</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>单个</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1, and RAM to %2</source>
        <translation>%1，系统内存增至 %2</translation>
    </message>
    <message>
        <source>Only change settings</source>
        <translation>仅更改设置</translation>
    </message>
    <message>
        <source>More RAM: %1 in all</source>
        <translation>增加系统内存：共 %1</translation>
    </message>
    <message>
        <source>Faster RAM: %1 of %2</source>
        <translation>更快的系统内存：%1 %2</translation>
    </message>
    <message>
        <source>Move the cards to: %1</source>
        <translation>将显卡移至：%1</translation>
    </message>
    <message>
        <source>Add a card: %1</source>
        <translation>加装显卡：%1</translation>
    </message>
    <message>
        <source>Swap for %1</source>
        <translation>换成 %1</translation>
    </message>
    <message>
        <source>PC with %1</source>
        <translation>配 %1 的主机</translation>
    </message>
    <message>
        <source>thinking</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>layers in RAM</source>
        <translation>层放在系统内存</translation>
    </message>
    <message>
        <source>experts in RAM</source>
        <translation>专家放在系统内存</translation>
    </message>
    <message>
        <source>memory limit raised</source>
        <translation>已提高内存上限</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>未评级</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>a tier that is a guess</comment>
        <translation>%1？</translation>
    </message>
    <message>
        <source>This model is not among those that are rated, so it has no tier.</source>
        <translation>此模型不在已评级之列，因此没有档次。</translation>
    </message>
    <message>
        <source>For code, %1 is in tier %2 of %3: %4.</source>
        <translation>在代码方面，%1 属于 %3 档中的第 %2 档：%4。</translation>
    </message>
    <message>
        <source>For general use, %1 is in tier %2 of %3: %4.</source>
        <translation>在通用方面，%1 属于 %3 档中的第 %2 档：%4。</translation>
    </message>
    <message>
        <source>It has no published scores, so that is a guess from its size and date.</source>
        <translation>它没有公开得分，因此这是根据其大小和日期推测的。</translation>
    </message>
    <message>
        <source>It has few published scores, so that rests mostly on its size and date.</source>
        <translation>它的公开得分很少，因此这主要依据其大小和日期。</translation>
    </message>
    <message>
        <source>Its quantisation is taken to cost %1 of a tier.</source>
        <translation>其量化按损失一档的 %1 计。</translation>
    </message>
    <message>
        <source>It earns this by thinking, so its replies are counted as %1 times as long.</source>
        <translation>这一成绩靠思考取得，因此其回复按 %1 倍长度计算。</translation>
    </message>
    <message>
        <source>Licence: %1.</source>
        <translation>许可证：%1。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Scores are mostly the makers&apos; own. These are from: %1.</source>
        <translation>得分大多由开发方自行公布。这些来自：%1。</translation>
    </message>
    <message>
        <source>Tiers are fitted to data from %1.</source>
        <translation>档次根据 %1 的数据拟合得出。</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>used</source>
        <translation>二手</translation>
    </message>
    <message>
        <source>new</source>
        <translation>全新</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>old</source>
        <translation>较旧</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>a month, in Qt&apos;s date format</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>自填</translation>
    </message>
    <message>
        <source>%1, for each GiB</source>
        <translation>%1，每 GiB</translation>
    </message>
    <message>
        <source>%1 × %2 at %3 each</source>
        <translation>%1 × %2，单价 %3</translation>
    </message>
    <message>
        <source>Prices are from %1, scores from %2 and the catalogues from %3.</source>
        <translation>价格截至 %1，得分截至 %2，目录截至 %3。</translation>
    </message>
    <message>
        <source>They are US street prices, before tax.</source>
        <translation>价格为美国市场价，不含税。</translation>
    </message>
    <message>
        <source>No exchange rate is known for %1. Type one.</source>
        <translation>没有 %1 的汇率。请输入一个。</translation>
    </message>
    <message>
        <source>They are US street prices, before tax, at %1 %2 to the dollar (%3).</source>
        <translation>价格为美国市场价，不含税，按 1 美元兑 %1 %2（%3）换算。</translation>
    </message>
    <message>
        <source>Prices imported: %1.</source>
        <translation>已导入价格：%1 条。</translation>
    </message>
    <message>
        <source>Rows left out because they name no single known part: %1, such as %2.</source>
        <translation>因无法对应唯一已知配件而略过的行：%1 行，例如 %2。</translation>
    </message>
    <message>
        <source>A draft model must be smaller than the model, and share its vocabulary.</source>
        <translation>草稿模型必须小于主模型，且词表相同。</translation>
    </message>
    <message>
        <source>drafts of %1 by %2</source>
        <translation>由 %2 生成长度为 %1 的草稿</translation>
    </message>
    <message>
        <source>Put the drafter&apos;s file or repository in place of DRAFTER.</source>
        <translation>请将 DRAFTER 替换为草稿模型的文件或仓库。</translation>
    </message>
    <message>
        <source>The GGUF must be one that kept its MTP heads.</source>
        <translation>GGUF 必须保留了 MTP 头。</translation>
    </message>
    <message>
        <source>This starts it without speculation: that drafter takes another program built on this runtime.</source>
        <translation>此命令启动时不使用投机解码：该草稿模型需要基于此运行时的另一个程序。</translation>
    </message>
    <message>
        <source>%1 drafts %2 a step and %3 are accepted, for %4 times the plain speed.</source>
        <translation>%1 每步生成 %2 个草稿 token，%3 被接受，速度为普通解码的 %4 倍。</translation>
    </message>
    <message>
        <source>The best draft length is %1.</source>
        <translation>最佳草稿长度为 %1。</translation>
    </message>
    <message>
        <source>The ceiling counts one token for each pass through the model. Speculation beats it, with %1 a pass.</source>
        <translation>上限按模型每次前向计算生成一个 token 计。投机解码每次生成 %1 个，因此能超过上限。</translation>
    </message>
    <message>
        <source>Speculation costs more than it gains here.</source>
        <translation>投机解码在此得不偿失。</translation>
    </message>
    <message>
        <source>This model is not known to have MTP heads.</source>
        <translation>尚不知此模型带有 MTP 头。</translation>
    </message>
    <message>
        <source>How the chosen model runs now</source>
        <translation>所选模型目前的运行方式</translation>
    </message>
    <message>
        <source>The best that will run</source>
        <translation>能运行的最佳模型</translation>
    </message>
    <message>
        <source>Consider</source>
        <translation>考虑范围</translation>
    </message>
    <message>
        <source>Load newer data…</source>
        <translation>加载较新数据…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>%1 and %2 are now ticked in Compare, which goes by its own settings.</source>
        <translation>已在“比较”中勾选 %1 和 %2，该视图使用自己的设置。</translation>
    </message>
    <message>
        <source>How able the model is. Click for the scores.</source>
        <translation>模型的能力。点击查看得分。</translation>
    </message>
    <message>
        <source>Shows it in the Calculator, with the command that starts it.</source>
        <translation>在计算器中显示，并附启动命令。</translation>
    </message>
    <message>
        <source>Add to Compare</source>
        <translation>加入比较</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>Most real runs give %1. Click for the nearest published ones.</source>
        <translation>多数实际测试为 %1。点击查看最接近的公开测试。</translation>
    </message>
    <message>
        <source>tokens/s in all</source>
        <translation>token/s 合计</translation>
    </message>
    <message>
        <source>this model has heads</source>
        <translation>此模型带草稿头</translation>
    </message>
    <message>
        <source>no heads known</source>
        <translation>无已知草稿头</translation>
    </message>
    <message>
        <source>a separate download</source>
        <translation>需单独下载</translation>
    </message>
    <message>
        <source>a draft model</source>
        <translation>草稿模型</translation>
    </message>
    <message>
        <source>Tokens/s in all</source>
        <translation>合计 token/s</translation>
    </message>
    <message>
        <source>Seconds for a turn</source>
        <translation>单轮秒数</translation>
    </message>
    <message>
        <source>Price of the whole machine (%1)</source>
        <translation>整机价格（%1）</translation>
    </message>
    <message>
        <source>Price of the upgrade (%1)</source>
        <translation>升级价格（%1）</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>The quickest that is able enough</source>
        <translation>能力足够的最快方案</translation>
    </message>
    <message>
        <source>Every option within the budget</source>
        <translation>预算内的所有方案</translation>
    </message>
    <message>
        <source>Every model that is fast enough</source>
        <translation>所有足够快的模型</translation>
    </message>
    <message>
        <source>Nothing qualifies.</source>
        <translation>没有符合条件的方案。</translation>
    </message>
    <message>
        <source>Users: %1, at %2 tokens/s or more</source>
        <translation>用户数：%1，不低于 %2 token/s</translation>
    </message>
    <message>
        <source>An abler model than today&apos;s</source>
        <translation>比现在更强的模型</translation>
    </message>
    <message>
        <source>As able as the best</source>
        <translation>能力与最佳相当</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>Click a row to type your own price for one piece. Clear it to go back.</source>
        <translation>点击某一行输入您自己的单价。清空即可恢复。</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合计：%1</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>导入表格…</translation>
    </message>
    <message>
        <source>Chart or table</source>
        <translation>图表或表格</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Nearest published runs</source>
        <translation>最接近的公开测试</translation>
    </message>
    <message>
        <source>Nearest runs</source>
        <translation>相近测试</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>投机解码</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>That takes free settings (%2), which give %1 over the plain ones.</source>
        <translation>这需要免费的设置（%2）；与普通设置相比：%1。</translation>
    </message>
    <message>
        <source>These settings cost nothing, and give %1 over the plain ones.</source>
        <translation>这些设置不花钱；与普通设置相比：%1。</translation>
    </message>
    <message>
        <source>Those that are far from all else (%1) count for little.</source>
        <translation>与其他结果相差很远的（%1）权重很小。</translation>
    </message>
    <message>
        <source>Turn thinking off in each request.</source>
        <translation>请在每个请求中关闭思考。</translation>
    </message>
    <message>
        <source>Every view now goes by this machine. Undo brings back the one that you had.</source>
        <translation>所有视图现在都以这台机器为准。撤销可恢复原来的机器。</translation>
    </message>
</context>
</TS>
