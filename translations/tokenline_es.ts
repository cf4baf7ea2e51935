<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Lessons</name>
    <message>
        <source>Bandwidth over size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pass for each token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each token needs every weight read once. How many times a second can 200 GB/s read 5 GB?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{bandwidth} over {read} gives at most {ceiling}. Real programs reach about {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice the bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the ceiling when the bandwidth doubles?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes from {before_ceiling} to {ceiling}: the ceiling is in proportion to the bandwidth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And when the model doubles?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {before_ceiling} to {ceiling}. The line stays, and the model moves along it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope and intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twelve runs, one line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One laptop ran twelve models. What do the slope and the intercept of this line mean?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope is the bandwidth that was reached, {fit_bandwidth}. The intercept, {fit_fixed}, is a cost that every token pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict the hidden run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest run is hidden. It read {hidden_size} for each token. How long did a token take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line through the other runs says {hidden_predicted}. The laptop took {hidden_measured}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer bits, fewer bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same model is stored with about 5 bits a weight instead of 16. How much faster is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads {read} instead of {before_read}, and goes from {before_expected} to {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does going on down to 3 bits bring as much again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes from {before_expected} to {expected}. Fixed costs do not shrink with the weights, and the answers get worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity against bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fast card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card has twice the bandwidth of a large Mac. Which of them runs a 70B model faster?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card gives {before_expected} and the Mac {expected}. Bandwidth only counts for what fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The small model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And with a model that fits both?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Mac gives {before_expected} and the card {expected}. Now bandwidth decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixtures of experts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored, but not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another model is almost as large, but each token uses only a few of its experts. How fast is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stores {stored} and reads {read}, so the speed goes from {before_expected} to {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must still fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it reads so little, can an 8 GiB card hold it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{fit} The expected speed is {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cache is read too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conversation grows to 65,536 tokens. Does the model slow down?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each token now reads {cache} of cache as well, and the speed goes from {before_expected} to {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smaller cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does storing the cache with 8 bits change?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cache goes from {before_cache} to {cache}. That saves memory, though unpacking it costs time: {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offload cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A larger model leaves about a sixth of its layers in system RAM. Does it lose a sixth of its speed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{fit} The speed goes from {before_expected} to {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slow part decides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the time of that model go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{bottleneck} Times add, so a little slow memory outweighs a lot of fast memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefill against decode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading is not writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a prompt read as slowly as a reply is written?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt is read at {prefill}, and the reply written at {expected}. One pass over the weights serves many prompt tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long is the wait before the first token when the prompt is eight times as long?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes from {before_first_token} to {first_token}. Arithmetic limits the prompt, and bandwidth the reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharing one pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight people use the same card at once. Does each get an eighth of the speed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gets {expected}, where one alone got {before_expected}. Together they get {total}, since they share each read of the weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is not shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens when each of them has a long conversation?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each now gets {expected}. Every user has a cache of their own: {cache} in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this claim possible?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone reports 45 tokens/s for an 8 GB model on a laptop with 80 GB/s. Can it be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{claim}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too good, but true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone reports 50 tokens/s for a 63 GB model on a machine with 256 GB/s. Can it be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a mixture of experts, and reads only {read} for each token. Its ceiling is {ceiling}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>No measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unverified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters (B)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active (B)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To make it fit:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast a model generates, and whether it fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One estimate for each row of a table, as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes that a model file holds, and reads for each token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs in a runtime&apos;s output or a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line through those runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model, model file or size of the runs with this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed runs of each model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens in each run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bandwidth that a reported speed implies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON in place of a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the model given: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cores together read system memory at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the catalogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File (GB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read per token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache per 1,024 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices that could do it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range. Use %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a finite number in a unit that fits here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number or one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could mean a fraction or thousands. Leave out the mark, or give fewer or more than three decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is unknown. Did you mean: %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is needed here, or for one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not go with what is set for: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot share one machine. Only discrete cards can be mixed, up to 16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row names the columns. Expected headings such as: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two columns have this meaning. Remove or rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has %1 values for %2 columns. Put quotes around a value that holds the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote is never closed, or the row is longer than 1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows with an error: %1. The error column says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line needs at least two runs of different sizes: one alone cannot tell bandwidth from fixed cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All runs have the same size, so they cannot tell bandwidth from fixed cost. Add a smaller or a larger model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger models are no slower in these runs, so memory bandwidth is not what limits them and no line fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The content is damaged or of another kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The content is damaged or of another kind (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was saved by a newer Tokenline (format %1). Update Tokenline to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no unit. Put one, such as %2, in the heading or in the cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No timings were found. Expected the output of llama-bench, llama.cpp, Ollama or mlx-lm, or a table with a size and a speed or time column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a GGUF file, a safetensors folder or a config.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header describes more than the file holds. The download may be incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot be worked out without: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Ollama answers at %1. Start it, or set OLLAMA_HOST.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama replied with an error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stopped after too few tokens to be timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Finished runs are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is missing or cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line implies more than the peak bandwidth, which cannot be. The sizes may be too close together, or more than is read per token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fixed cost is negative, which cannot be. The larger models may have spilled or throttled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size explains little of these times, so something other than bandwidth limits them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These runs come from different set-ups. Fit one set-up at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model lies far outside the measured sizes, so the fitted speed is a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 + size ÷ %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95%: %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effective bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>largest miss %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave-one-out error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read (GB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms/token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a prompt rate, not generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prompt and generation timed together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a total over a batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a run of one token, which times nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speculative decoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was generated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an error reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a total or an average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value that is cut off, no number or impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out of the fit for their different set-up: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that need their model: %1. An MoE reads only part of its file, and “%2” is not in the catalogue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that need their model: %1. The text does not give its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device from the catalogue; a+b mixes cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the device work together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak memory bandwidth of one device, in GB/s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory of one device, in GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a model may use of one device&apos;s memory, in GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System RAM bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the computer around a card, in GB/s. The default is dual-channel DDR5-5600.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System RAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the computer around a card, in GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model from the catalogue, or the path of a model file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the weights are stored, such as Q4_K_M.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the weights, such as 4.9 GB or 3.56 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All parameters, in billions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that one token uses, in billions. Fewer than all in a mixture of experts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits per weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average over the whole file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens in each sequence&apos;s cache, such as 4096 or 32k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cache of all sequences, in place of the one worked out from the context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the cache is stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequences generated at the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tokens to read, on top of the context, before the reply starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program that runs the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the runtime drives the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flash attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves time and memory at long context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split across cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting layers adds memory; splitting tensors adds bandwidth too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers on the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto spills what does not fit, all never spills, and a number counts the output layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert layers in RAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the experts of this many layers in system RAM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjustable share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the ceiling that the adjustable row shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set of measurements that the fitted line goes through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which chart to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear or logarithmic axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets of runs to show on the same chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One model on every machine, or every model on one machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most to spend. Machines with no price stay in a group of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I want (tokens/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least expected speed for each user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only machines of this kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only machines from this vendor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out whatever spills or is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the prices that you type. Launch prices count only in USD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PC for a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price of a computer, added to that of every card. Leave it at 0 if you have one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machines between commas, such as rtx-3090*2,apple-m4-max-40c@64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model ids between commas, for the heat map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reported tokens/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed that was reported. A time such as 14 ms works too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine is known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the claim names its hardware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the chart&apos;s own title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text under the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text is sized to be legible at this width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours of an exported chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions and data credits under the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots per inch, for PNG and the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should I buy?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What runs on mine?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page (6.5 in)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide (16:9)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column (3.4 in)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desktop card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laptop GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workstation card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data-centre card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per-layer overhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work in system RAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand-overs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spills experts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with PC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 + PC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be the prompt speed, which is about %1 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be the total over a batch of %1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model may be a mixture of experts that reads about %1 of its weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speculative decoding could give it, at %1 times the plain speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU with more than %1 may have held the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The context may have been shorter: with none, the ceiling is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t/s per</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No price in %1 yet. Type one to see whether it is within your budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruled out by the filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a price:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens/s needs %2 of memory and at least %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A typical card needs about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a typical card, fixed costs alone take longer than that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing with a price reaches it under these filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheapest: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High, but possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower than usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens/s × %2 read per token = %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No machine with less memory bandwidth can do that for one user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: that is %2 of the peak of %3, and the ceiling is %5 (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model does not fit this memory as it is set, so it is judged as if there were enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model spills into system RAM here, which lowers the ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the usual explanations fits these numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The architecture is unknown, so its cache is worked out as for ordinary attention and may be too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the cache could not be worked out. Type it as the cache size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which layers use the sliding window could not be worked out, so all count as full attention.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many experts a token uses could not be worked out, so all count as read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A config.json holds no weights, so the size is worked out for the chosen quantisation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another Tokenline is using it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder is read-only or full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 layers (%3) run from system RAM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The experts of %1 of %2 layers (%3) run from system RAM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens of context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generation speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime buffers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 ÷ (%1 read at %2 + %3 in RAM at %4) = %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ÷ %2 read per token = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ÷ (%2 of weights read + %3 of cache) = %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These speeds do not apply: the model does not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>80% range %1, from runs on this device (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>80% range %1, from runs on its architecture (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>80% range %1, with no runs on this device or its architecture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for all users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first token %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reply %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottleneck: %1, with %2 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs %1. Give the memory to see whether it fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs %1 of the usable %2, so it may not load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs %1 of the usable %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not fit on the card: %1 over the usable %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not fit: %1 over the usable %2, with no other memory to spill into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System RAM is %1 short of taking the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room for its full context of %1 tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room for about %1 tokens of context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The context is past this model&apos;s limit of %1 tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A typical shape is assumed for this model, so the range is wider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UD mixes differ from file to file, so the size is approximate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A typical graphics card is assumed, so the range is wider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bandwidth of %1 is unverified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model&apos;s shape is unverified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To raise it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To raise it: boot Linux with %1, or set the graphics memory in the BIOS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .tokenline file to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no window, write a chart (.png, .svg, .pdf), its table (.csv, .md) or a report (.html).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the whole report, also as .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the document&apos;s scenes, or else the built-in lessons, as a handout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime and cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several GPUs and system RAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These apply to graphics cards. This machine has one memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt and concurrent users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact sizes and adjustable row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a different card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed against context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>usable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit, scaled to this bandwidth: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit: %1, R² %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spills into RAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model size read per token (GB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per token (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak bandwidth: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per token against model size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 fitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the speed that was reported, in tokens/s or in ms per token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claim against what is possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick machines in the table to put them on the shortlist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price against speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prices are typed ones or else launch prices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card still needs a computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No machine that passes the filters has a price yet. Type prices into the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best value: nothing cheaper is as fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected speed of the shortlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every model on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model runs here under these filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected tokens/s, machine by model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick models in the table to set them against this machine and the shortlist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* spills into system RAM; – does not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a build with mixed cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the cards that share one machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the device…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to type today&apos;s price of one device. Clear it to go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the preset&apos;s value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a model file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured time per token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out of the fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open, paste or drop the output of llama-bench, llama.cpp, Ollama or mlx-lm, or any table with a size and a speed. Or type runs below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least squares through: %1. The band should hold 95% of further runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set of runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show other sets too…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or drop files on the window. Runs join the chosen set if it is yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find its presets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure its memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time Ollama&apos;s models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose their model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size read, such as 4.9 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>45 tokens/s or 22 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which model was “%1”? Runs affected: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading measurements…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs added: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not recognised: choose one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several match: choose one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 of RAM. Check these presets before they are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No graphics part was found. Which memory does it have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Calculator now uses: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it in the Calculator for “%1”? It is below the peak that presets give, so estimates will be cautious.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is loaded, timed and unloaded. Nothing is downloaded. A line needs at least two sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing Ollama&apos;s models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring memory bandwidth…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking Ollama for its models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama has no models yet. Pull two or more of different sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture a scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These names in the answer are filled in live: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast will it be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {ceiling}, and probably about {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the scenes to remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The questions come first, and the answers on a page of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per token = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A language model writes one token at a time. For each one it reads all of its active weights from memory, does a little arithmetic with them, and picks what comes next. Then it starts again from the top. The arithmetic is quick, but the reading is not, so the memory sets the pace of every word that you see here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 words/s; people read about %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the prompt: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the presets to remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 runs are listed. Export the table for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each token reads every active weight and the cache once, so the ceiling is bandwidth divided by bytes read. The expected speed adds the costs of arithmetic, layers and hand-overs, with constants fitted to published runs; its range holds about 80% of runs that the fit did not see. A fitted line is least squares through measurements. Sizes and bandwidth are decimal (GB), and memory is binary (GiB).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources and version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast does a language model write?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokenline closed with unsaved work on %1. Restore it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This change could not be kept for next time. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This document was saved with an expected speed of %1. This version&apos;s calibration gives %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Tokenline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokenline says how fast a language model will generate on given hardware, and whether it fits. It is free software under the GNU GPL, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to this document?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran partly on the CPU, so its point is left out of the line.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
