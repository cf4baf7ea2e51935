<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Lessons</name>
    <message>
        <source>Bandwidth over size</source>
        <translation>Ancho de banda entre tamaño</translation>
    </message>
    <message>
        <source>One pass for each token</source>
        <translation>Una pasada por token</translation>
    </message>
    <message>
        <source>Each token needs every weight read once. How many times a second can 200 GB/s read 5 GB?</source>
        <translation>Cada token exige leer todos los pesos una vez. ¿Cuántas veces por segundo se pueden leer 5 GB a 200 GB/s?</translation>
    </message>
    <message>
        <source>{bandwidth} over {read} gives at most {ceiling}. Real programs reach about {expected}.</source>
        <translation>{bandwidth} entre {read} da como máximo {ceiling}. Los programas reales alcanzan unos {expected}.</translation>
    </message>
    <message>
        <source>Twice the bandwidth</source>
        <translation>El doble de ancho de banda</translation>
    </message>
    <message>
        <source>What happens to the ceiling when the bandwidth doubles?</source>
        <translation>¿Qué le pasa al techo si se duplica el ancho de banda?</translation>
    </message>
    <message>
        <source>It goes from {before_ceiling} to {ceiling}: the ceiling is in proportion to the bandwidth.</source>
        <translation>Pasa de {before_ceiling} a {ceiling}: el techo es proporcional al ancho de banda.</translation>
    </message>
    <message>
        <source>Twice the model</source>
        <translation>El doble de modelo</translation>
    </message>
    <message>
        <source>And when the model doubles?</source>
        <translation>¿Y si se duplica el tamaño del modelo?</translation>
    </message>
    <message>
        <source>From {before_ceiling} to {ceiling}. The line stays, and the model moves along it.</source>
        <translation>De {before_ceiling} a {ceiling}. La recta no cambia y el modelo se desplaza por ella.</translation>
    </message>
    <message>
        <source>Slope and intercept</source>
        <translation>Pendiente y ordenada en el origen</translation>
    </message>
    <message>
        <source>Twelve runs, one line</source>
        <translation>Doce pruebas, una recta</translation>
    </message>
    <message>
        <source>One laptop ran twelve models. What do the slope and the intercept of this line mean?</source>
        <translation>Un portátil ejecutó doce modelos. ¿Qué significan la pendiente y la ordenada en el origen de esta recta?</translation>
    </message>
    <message>
        <source>The slope is the bandwidth that was reached, {fit_bandwidth}. The intercept, {fit_fixed}, is a cost that every token pays.</source>
        <translation>La pendiente da el ancho de banda alcanzado, {fit_bandwidth}. La ordenada en el origen, {fit_fixed}, es un coste que paga cada token.</translation>
    </message>
    <message>
        <source>Predict the hidden run</source>
        <translation>Predecir la prueba oculta</translation>
    </message>
    <message>
        <source>The largest run is hidden. It read {hidden_size} for each token. How long did a token take?</source>
        <translation>La prueba más grande está oculta. Leyó {hidden_size} por token. ¿Cuánto tardó cada token?</translation>
    </message>
    <message>
        <source>The line through the other runs says {hidden_predicted}. The laptop took {hidden_measured}.</source>
        <translation>La recta de las demás pruebas predice {hidden_predicted}. El portátil tardó {hidden_measured}.</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>Cuantización</translation>
    </message>
    <message>
        <source>Fewer bits, fewer bytes</source>
        <translation>Menos bits, menos bytes</translation>
    </message>
    <message>
        <source>The same model is stored with about 5 bits a weight instead of 16. How much faster is it?</source>
        <translation>El mismo modelo se guarda con unos 5 bits por peso en vez de 16. ¿Cuánto más rápido es?</translation>
    </message>
    <message>
        <source>It reads {read} instead of {before_read}, and goes from {before_expected} to {expected}.</source>
        <translation>Lee {read} en vez de {before_read} y pasa de {before_expected} a {expected}.</translation>
    </message>
    <message>
        <source>Smaller returns</source>
        <translation>Rendimientos decrecientes</translation>
    </message>
    <message>
        <source>Does going on down to 3 bits bring as much again?</source>
        <translation>¿Se gana otro tanto al bajar a 3 bits?</translation>
    </message>
    <message>
        <source>It goes from {before_expected} to {expected}. Fixed costs do not shrink with the weights, and the answers get worse.</source>
        <translation>Pasa de {before_expected} a {expected}. Los costes fijos no se reducen con los pesos y las respuestas empeoran.</translation>
    </message>
    <message>
        <source>Capacity against bandwidth</source>
        <translation>Capacidad frente a ancho de banda</translation>
    </message>
    <message>
        <source>The fast card</source>
        <translation>La tarjeta rápida</translation>
    </message>
    <message>
        <source>This card has twice the bandwidth of a large Mac. Which of them runs a 70B model faster?</source>
        <translation>Esta tarjeta tiene el doble de ancho de banda que un Mac grande. ¿Cuál ejecuta más rápido un modelo de 70B?</translation>
    </message>
    <message>
        <source>The card gives {before_expected} and the Mac {expected}. Bandwidth only counts for what fits.</source>
        <translation>La tarjeta da {before_expected} y el Mac, {expected}. El ancho de banda solo cuenta para lo que cabe.</translation>
    </message>
    <message>
        <source>The small model</source>
        <translation>El modelo pequeño</translation>
    </message>
    <message>
        <source>And with a model that fits both?</source>
        <translation>¿Y con un modelo que cabe en ambos?</translation>
    </message>
    <message>
        <source>The Mac gives {before_expected} and the card {expected}. Now bandwidth decides.</source>
        <translation>El Mac da {before_expected} y la tarjeta, {expected}. Ahora decide el ancho de banda.</translation>
    </message>
    <message>
        <source>Mixtures of experts</source>
        <translation>Mezclas de expertos</translation>
    </message>
    <message>
        <source>Stored, but not read</source>
        <translation>Se guarda, pero no se lee</translation>
    </message>
    <message>
        <source>Another model is almost as large, but each token uses only a few of its experts. How fast is it?</source>
        <translation>Otro modelo es casi igual de grande, pero cada token usa solo unos pocos de sus expertos. ¿Qué velocidad alcanza?</translation>
    </message>
    <message>
        <source>It stores {stored} and reads {read}, so the speed goes from {before_expected} to {expected}.</source>
        <translation>Guarda {stored} y lee {read}, así que la velocidad pasa de {before_expected} a {expected}.</translation>
    </message>
    <message>
        <source>It must still fit</source>
        <translation>Aun así tiene que caber</translation>
    </message>
    <message>
        <source>If it reads so little, can an 8 GiB card hold it?</source>
        <translation>Si lee tan poco, ¿cabe en una tarjeta de 8 GiB?</translation>
    </message>
    <message>
        <source>{fit} The expected speed is {expected}.</source>
        <translation>{fit} La velocidad esperada es de {expected}.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>The cache is read too</source>
        <translation>La caché también se lee</translation>
    </message>
    <message>
        <source>The conversation grows to 65,536 tokens. Does the model slow down?</source>
        <translation>La conversación crece hasta 65 536 tokens. ¿Se vuelve más lento el modelo?</translation>
    </message>
    <message>
        <source>Each token now reads {cache} of cache as well, and the speed goes from {before_expected} to {expected}.</source>
        <translation>Ahora cada token lee además {cache} de caché, y la velocidad pasa de {before_expected} a {expected}.</translation>
    </message>
    <message>
        <source>A smaller cache</source>
        <translation>Una caché más pequeña</translation>
    </message>
    <message>
        <source>What does storing the cache with 8 bits change?</source>
        <translation>¿Qué cambia si la caché se guarda con 8 bits?</translation>
    </message>
    <message>
        <source>The offload cliff</source>
        <translation>El desplome al desbordar</translation>
    </message>
    <message>
        <source>Just too large</source>
        <translation>No cabe por poco</translation>
    </message>
    <message>
        <source>A larger model leaves about a sixth of its layers in system RAM. Does it lose a sixth of its speed?</source>
        <translation>Un modelo mayor deja cerca de un sexto de sus capas en la RAM del sistema. ¿Pierde un sexto de su velocidad?</translation>
    </message>
    <message>
        <source>{fit} The speed goes from {before_expected} to {expected}.</source>
        <translation>{fit} La velocidad pasa de {before_expected} a {expected}.</translation>
    </message>
    <message>
        <source>The slow part decides</source>
        <translation>La parte lenta decide</translation>
    </message>
    <message>
        <source>Where does the time of that model go?</source>
        <translation>¿En qué se le va el tiempo a ese modelo?</translation>
    </message>
    <message>
        <source>{bottleneck} Times add, so a little slow memory outweighs a lot of fast memory.</source>
        <translation>{bottleneck} Los tiempos se suman, así que un poco de memoria lenta pesa más que mucha memoria rápida.</translation>
    </message>
    <message>
        <source>Prefill against decode</source>
        <translation>Prefill frente a decodificación</translation>
    </message>
    <message>
        <source>Reading is not writing</source>
        <translation>Leer no es escribir</translation>
    </message>
    <message>
        <source>Is a prompt read as slowly as a reply is written?</source>
        <translation>¿Se lee un prompt tan despacio como se escribe una respuesta?</translation>
    </message>
    <message>
        <source>The prompt is read at {prefill}, and the reply written at {expected}. One pass over the weights serves many prompt tokens.</source>
        <translation>El prompt se lee a {prefill} y la respuesta se escribe a {expected}. Una pasada por los pesos sirve para muchos tokens del prompt.</translation>
    </message>
    <message>
        <source>A long prompt</source>
        <translation>Un prompt largo</translation>
    </message>
    <message>
        <source>How long is the wait before the first token when the prompt is eight times as long?</source>
        <translation>¿Cuánto se espera al primer token si el prompt es ocho veces más largo?</translation>
    </message>
    <message>
        <source>It goes from {before_first_token} to {first_token}. Arithmetic limits the prompt, and bandwidth the reply.</source>
        <translation>Pasa de {before_first_token} a {first_token}. El cálculo limita el prompt, y el ancho de banda, la respuesta.</translation>
    </message>
    <message>
        <source>Batching</source>
        <translation>Procesamiento por lotes</translation>
    </message>
    <message>
        <source>Sharing one pass</source>
        <translation>Una pasada compartida</translation>
    </message>
    <message>
        <source>Eight people use the same card at once. Does each get an eighth of the speed?</source>
        <translation>Ocho personas usan la misma tarjeta a la vez. ¿Recibe cada una un octavo de la velocidad?</translation>
    </message>
    <message>
        <source>Each gets {expected}, where one alone got {before_expected}. Together they get {total}, since they share each read of the weights.</source>
        <translation>Cada una recibe {expected}, cuando una sola recibía {before_expected}. Juntas suman {total}, porque comparten cada lectura de los pesos.</translation>
    </message>
    <message>
        <source>What is not shared</source>
        <translation>Lo que no se comparte</translation>
    </message>
    <message>
        <source>What happens when each of them has a long conversation?</source>
        <translation>¿Qué pasa si cada una mantiene una conversación larga?</translation>
    </message>
    <message>
        <source>Each now gets {expected}. Every user has a cache of their own: {cache} in all.</source>
        <translation>Ahora cada una recibe {expected}. Cada usuario tiene su propia caché: {cache} en total.</translation>
    </message>
    <message>
        <source>Is this claim possible?</source>
        <translation>¿Es posible esta afirmación?</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <translation>Demasiado bueno para ser verdad</translation>
    </message>
    <message>
        <source>Someone reports 45 tokens/s for an 8 GB model on a laptop with 80 GB/s. Can it be?</source>
        <translation>Alguien dice obtener 45 tokens/s con un modelo de 8 GB en un portátil con 80 GB/s. ¿Puede ser?</translation>
    </message>
    <message>
        <source>{claim}</source>
        <translation>{claim}</translation>
    </message>
    <message>
        <source>Too good, but true</source>
        <translation>Demasiado bueno, pero cierto</translation>
    </message>
    <message>
        <source>Someone reports 50 tokens/s for a 63 GB model on a machine with 256 GB/s. Can it be?</source>
        <translation>Alguien dice obtener 50 tokens/s con un modelo de 63 GB en un equipo con 256 GB/s. ¿Puede ser?</translation>
    </message>
    <message>
        <source>It is a mixture of experts, and reads only {read} for each token. Its ceiling is {ceiling}.</source>
        <translation>Es una mezcla de expertos y solo lee {read} por token. Su techo es de {ceiling}.</translation>
    </message>
    <message>
        <source>The cache goes from {before_cache} to {cache}. That saves memory. Less is read but it must be unpacked, so the speed goes from {before_expected} to {expected}.</source>
        <translation>La caché pasa de {before_cache} a {cache}. Eso ahorra memoria. Se lee menos, pero hay que desempaquetarlo, así que la velocidad pasa de {before_expected} a {expected}.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>No measurements</source>
        <translation>Sin mediciones</translation>
    </message>
    <message>
        <source>My own figures</source>
        <translation>Mis propios valores</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Nueva serie</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>sin verificar</translation>
    </message>
    <message>
        <source>Parameters (B)</source>
        <translation>Parámetros (B)</translation>
    </message>
    <message>
        <source>Active (B)</source>
        <translation>Activos (B)</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>Contexto máx.</translation>
    </message>
    <message>
        <source>To make it fit:</source>
        <translation>Para que quepa:</translation>
    </message>
    <message>
        <source>How fast a model generates, and whether it fits.</source>
        <translation>A qué velocidad genera un modelo y si cabe.</translation>
    </message>
    <message>
        <source>One estimate for each row of a table, as CSV.</source>
        <translation>Una estimación por cada fila de una tabla, en CSV.</translation>
    </message>
    <message>
        <source>Search the devices.</source>
        <translation>Buscar dispositivos.</translation>
    </message>
    <message>
        <source>Search the models.</source>
        <translation>Buscar modelos.</translation>
    </message>
    <message>
        <source>The bytes that a model file holds, and reads for each token.</source>
        <translation>Los bytes que contiene un archivo de modelo y los que se leen por token.</translation>
    </message>
    <message>
        <source>The runs in a runtime&apos;s output or a table.</source>
        <translation>Las pruebas que hay en la salida de un motor o en una tabla.</translation>
    </message>
    <message>
        <source>The line through those runs.</source>
        <translation>La recta que pasa por esas pruebas.</translation>
    </message>
    <message>
        <source>The model, model file or size of the runs with this name.</source>
        <translation>El modelo, archivo de modelo o tamaño de las pruebas con este nombre.</translation>
    </message>
    <message>
        <source>Measure this machine.</source>
        <translation>Medir este equipo.</translation>
    </message>
    <message>
        <source>Timed runs of each model.</source>
        <translation>Pruebas cronometradas por modelo.</translation>
    </message>
    <message>
        <source>Tokens in each run.</source>
        <translation>Tokens en cada prueba.</translation>
    </message>
    <message>
        <source>The bandwidth that a reported speed implies.</source>
        <translation>El ancho de banda que implica una velocidad declarada.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandos:</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Print JSON in place of a table.</source>
        <translation>Mostrar JSON en lugar de una tabla.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>For the model given: %1</source>
        <translation>Para el modelo indicado: %1</translation>
    </message>
    <message>
        <source>All cores together read system memory at %1.</source>
        <translation>Todos los núcleos juntos leen la memoria del sistema a %1.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Detectado</translation>
    </message>
    <message>
        <source>Could be</source>
        <translation>Podría ser</translation>
    </message>
    <message>
        <source>Not in the catalogue</source>
        <translation>No está en el catálogo</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>tokens/s</translation>
    </message>
    <message>
        <source>File (GB)</source>
        <translation>Archivo (GB)</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Give it with %1.</source>
        <translation>Indíquelo con %1.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Read per token</source>
        <translation>Lectura por token</translation>
    </message>
    <message>
        <source>Cache per 1,024 tokens</source>
        <translation>Caché por 1024 tokens</translation>
    </message>
    <message>
        <source>Devices that could do it</source>
        <translation>Dispositivos que podrían lograrlo</translation>
    </message>
    <message>
        <source>%1 is out of range. Use %2 to %3.</source>
        <translation>%1 está fuera de rango. Use de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” is not a finite number in a unit that fits here.</source>
        <translation>«%1» no es un número finito en una unidad válida aquí.</translation>
    </message>
    <message>
        <source>“%1” is not a number or one of: %2.</source>
        <translation>«%1» no es un número ni uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>“%1” could mean a fraction or thousands. Leave out the mark, or give fewer or more than three decimals.</source>
        <translation>«%1» puede indicar decimales o miles. Quite el separador o escriba menos o más de tres decimales.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 no es un número entero.</translation>
    </message>
    <message>
        <source>“%1” is unknown. Did you mean: %2?</source>
        <translation>No se conoce «%1». ¿Quiso decir: %2?</translation>
    </message>
    <message>
        <source>A value is needed.</source>
        <translation>Se necesita un valor.</translation>
    </message>
    <message>
        <source>A value is needed here, or for one of: %1.</source>
        <translation>Se necesita un valor aquí o en uno de estos campos: %1.</translation>
    </message>
    <message>
        <source>%1 does not go with what is set for: %2.</source>
        <translation>%1 no es compatible con lo indicado en: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot share one machine. Only discrete cards can be mixed, up to 16.</source>
        <translation>«%1» no pueden compartir un equipo. Solo se pueden combinar tarjetas dedicadas, hasta 16.</translation>
    </message>
    <message>
        <source>“%1” is not supported.</source>
        <translation>No se admite «%1».</translation>
    </message>
    <message>
        <source>No row names the columns. Expected headings such as: %1.</source>
        <translation>Ninguna fila da nombre a las columnas. Se esperaban encabezados como: %1.</translation>
    </message>
    <message>
        <source>Two columns have this meaning. Remove or rename one.</source>
        <translation>Dos columnas tienen este significado. Quite una o cámbiele el nombre.</translation>
    </message>
    <message>
        <source>The row has %1 values for %2 columns. Put quotes around a value that holds the separator.</source>
        <translation>La fila tiene %1 valores para %2 columnas. Ponga entre comillas los valores que contengan el separador.</translation>
    </message>
    <message>
        <source>A quote is never closed, or the row is longer than 1 MiB.</source>
        <translation>Hay comillas sin cerrar o la fila supera 1 MiB.</translation>
    </message>
    <message>
        <source>Rows with an error: %1. The error column says why.</source>
        <translation>Filas con error: %1. La columna error indica el motivo.</translation>
    </message>
    <message>
        <source>A line needs at least two runs of different sizes: one alone cannot tell bandwidth from fixed cost.</source>
        <translation>Una recta necesita al menos dos pruebas de distinto tamaño: con una sola no se distingue el ancho de banda del coste fijo.</translation>
    </message>
    <message>
        <source>All runs have the same size, so they cannot tell bandwidth from fixed cost. Add a smaller or a larger model.</source>
        <translation>Todas las pruebas tienen el mismo tamaño, así que no se distingue el ancho de banda del coste fijo. Añada un modelo menor o mayor.</translation>
    </message>
    <message>
        <source>Larger models are no slower in these runs, so memory bandwidth is not what limits them and no line fits.</source>
        <translation>En estas pruebas los modelos mayores no son más lentos, así que no los limita el ancho de banda de memoria y ninguna recta se ajusta.</translation>
    </message>
    <message>
        <source>The content is damaged or of another kind.</source>
        <translation>El contenido está dañado o es de otro tipo.</translation>
    </message>
    <message>
        <source>The content is damaged or of another kind (%1).</source>
        <translation>El contenido está dañado o es de otro tipo (%1).</translation>
    </message>
    <message>
        <source>It was saved by a newer Tokenline (format %1). Update Tokenline to open it.</source>
        <translation>Se guardó con un Tokenline más reciente (formato %1). Actualice Tokenline para abrirlo.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Supera el límite de %1.</translation>
    </message>
    <message>
        <source>There are more than the limit of %1.</source>
        <translation>La cantidad supera el límite de %1.</translation>
    </message>
    <message>
        <source>It is not a GGUF file, a safetensors folder or a config.json.</source>
        <translation>No es un archivo GGUF, una carpeta safetensors ni un config.json.</translation>
    </message>
    <message>
        <source>The header describes more than the file holds. The download may be incomplete.</source>
        <translation>La cabecera describe más de lo que contiene el archivo. Puede que la descarga esté incompleta.</translation>
    </message>
    <message>
        <source>The model cannot be worked out without: %1.</source>
        <translation>No se puede determinar el modelo sin: %1.</translation>
    </message>
    <message>
        <source>No Ollama answers at %1. Start it, or set OLLAMA_HOST.</source>
        <translation>Ollama no responde en %1. Inícielo o defina OLLAMA_HOST.</translation>
    </message>
    <message>
        <source>Ollama replied with an error: %1</source>
        <translation>Ollama respondió con un error: %1</translation>
    </message>
    <message>
        <source>Ollama did not answer in time.</source>
        <translation>Ollama no respondió a tiempo.</translation>
    </message>
    <message>
        <source>It stopped after too few tokens to be timed.</source>
        <translation>Se detuvo tras muy pocos tokens para poder medirlo.</translation>
    </message>
    <message>
        <source>Cancelled. Finished runs are kept.</source>
        <translation>Cancelado. Se conservan las pruebas terminadas.</translation>
    </message>
    <message>
        <source>The file is missing or cannot be opened.</source>
        <translation>El archivo no existe o no se puede abrir.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>No se puede escribir: %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>The line implies more than the peak bandwidth, which cannot be. The sizes may be too close together, or more than is read per token.</source>
        <translation>La recta implica más que el ancho de banda máximo, lo cual es imposible. Puede que los tamaños sean demasiado parecidos o mayores que lo que se lee por token.</translation>
    </message>
    <message>
        <source>The fixed cost is negative, which cannot be. The larger models may have spilled or throttled.</source>
        <translation>El coste fijo es negativo, lo cual es imposible. Puede que los modelos mayores se hayan desbordado a la RAM o sufrido limitación térmica.</translation>
    </message>
    <message>
        <source>Size explains little of these times, so something other than bandwidth limits them.</source>
        <translation>El tamaño apenas explica estos tiempos, así que los limita algo distinto del ancho de banda.</translation>
    </message>
    <message>
        <source>These runs come from different set-ups. Fit one set-up at a time.</source>
        <translation>Estas pruebas proceden de configuraciones distintas. Ajuste cada una por separado.</translation>
    </message>
    <message>
        <source>This model lies far outside the measured sizes, so the fitted speed is a guess.</source>
        <translation>Este modelo queda muy lejos de los tamaños medidos, así que la velocidad ajustada es una conjetura.</translation>
    </message>
    <message>
        <source>%1 + size ÷ %2</source>
        <translation>%1 + tamaño ÷ %2</translation>
    </message>
    <message>
        <source>95%: %1 to %2</source>
        <translation>95 %: de %1 a %2</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>Recta ajustada</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Effective bandwidth</source>
        <translation>Ancho de banda real</translation>
    </message>
    <message>
        <source>Fixed cost</source>
        <translation>Coste fijo</translation>
    </message>
    <message>
        <source>Share of the peak</source>
        <translation>Fracción del máximo</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>largest miss %1</source>
        <translation>desvío máximo %1</translation>
    </message>
    <message>
        <source>Leave-one-out error</source>
        <translation>Error dejando uno fuera</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>el peor, %1</translation>
    </message>
    <message>
        <source>ms/token</source>
        <translation>ms/token</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 tokens/s</translation>
    </message>
    <message>
        <source>prompt and generation timed together</source>
        <translation>prompt y generación medidos juntos</translation>
    </message>
    <message>
        <source>a run of one token, which times nothing</source>
        <translation>una prueba de un solo token, que no mide nada</translation>
    </message>
    <message>
        <source>nothing was generated</source>
        <translation>no se generó nada</translation>
    </message>
    <message>
        <source>an error reply</source>
        <translation>una respuesta de error</translation>
    </message>
    <message>
        <source>a total or an average</source>
        <translation>un total o un promedio</translation>
    </message>
    <message>
        <source>a value that is cut off, no number or impossible</source>
        <translation>un valor truncado, no numérico o imposible</translation>
    </message>
    <message>
        <source>Skipped %1: %2.</source>
        <translation>Omitidas (%1): %2.</translation>
    </message>
    <message>
        <source>Left out of the fit for their different set-up: %1.</source>
        <translation>Excluidas del ajuste por tener otra configuración: %1.</translation>
    </message>
    <message>
        <source>Runs that need their model: %1. An MoE reads only part of its file, and “%2” is not in the catalogue.</source>
        <translation>Pruebas a las que falta el modelo: %1. Un MoE solo lee parte de su archivo, y «%2» no está en el catálogo.</translation>
    </message>
    <message>
        <source>Runs that need their model: %1. The text does not give its size.</source>
        <translation>Pruebas a las que falta el modelo: %1. El texto no indica su tamaño.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>A device from the catalogue; a+b mixes cards.</source>
        <translation>Un dispositivo del catálogo; a+b combina tarjetas.</translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation>Número de tarjetas</translation>
    </message>
    <message>
        <source>How many of the device work together.</source>
        <translation>Cuántas unidades del dispositivo trabajan juntas.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Ancho de banda</translation>
    </message>
    <message>
        <source>Peak memory bandwidth of one device, in GB/s.</source>
        <translation>Ancho de banda máximo de memoria de un dispositivo, en GB/s.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Memory of one device, in GiB.</source>
        <translation>Memoria de un dispositivo, en GiB.</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translation>Memoria utilizable</translation>
    </message>
    <message>
        <source>What a model may use of one device&apos;s memory, in GiB.</source>
        <translation>Cuánta memoria de un dispositivo puede usar un modelo, en GiB.</translation>
    </message>
    <message>
        <source>System RAM</source>
        <translation>RAM del sistema</translation>
    </message>
    <message>
        <source>Of the computer around a card, in GiB.</source>
        <translation>Del equipo que aloja la tarjeta, en GiB.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>A model from the catalogue, or the path of a model file.</source>
        <translation>Un modelo del catálogo o la ruta de un archivo de modelo.</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>Cuantización</translation>
    </message>
    <message>
        <source>How the weights are stored, such as Q4_K_M.</source>
        <translation>Cómo se guardan los pesos, por ejemplo Q4_K_M.</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Tamaño del archivo</translation>
    </message>
    <message>
        <source>The size of the weights, such as 4.9 GB or 3.56 GiB.</source>
        <translation>El tamaño de los pesos, por ejemplo 4,9 GB o 3,56 GiB.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>All parameters, in billions.</source>
        <translation>Todos los parámetros, en miles de millones.</translation>
    </message>
    <message>
        <source>Active parameters</source>
        <translation>Parámetros activos</translation>
    </message>
    <message>
        <source>Those that one token uses, in billions. Fewer than all in a mixture of experts.</source>
        <translation>Los que usa un token, en miles de millones. En una mezcla de expertos son menos que el total.</translation>
    </message>
    <message>
        <source>Bits per weight</source>
        <translation>Bits por peso</translation>
    </message>
    <message>
        <source>The average over the whole file.</source>
        <translation>El promedio de todo el archivo.</translation>
    </message>
    <message>
        <source>Context tokens</source>
        <translation>Tokens de contexto</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>Tamaño de caché</translation>
    </message>
    <message>
        <source>The cache of all sequences, in place of the one worked out from the context.</source>
        <translation>La caché de todas las secuencias, en lugar de la calculada a partir del contexto.</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>Tipo de caché</translation>
    </message>
    <message>
        <source>How the cache is stored.</source>
        <translation>Cómo se guarda la caché.</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>Usuarios simultáneos</translation>
    </message>
    <message>
        <source>Sequences generated at the same time.</source>
        <translation>Secuencias generadas al mismo tiempo.</translation>
    </message>
    <message>
        <source>Prompt tokens</source>
        <translation>Tokens del prompt</translation>
    </message>
    <message>
        <source>Reply tokens</source>
        <translation>Tokens de respuesta</translation>
    </message>
    <message>
        <source>The length of the reply.</source>
        <translation>La longitud de la respuesta.</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>The program that runs the model.</source>
        <translation>El programa que ejecuta el modelo.</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>How the runtime drives the device.</source>
        <translation>Cómo controla el motor el dispositivo.</translation>
    </message>
    <message>
        <source>Flash attention</source>
        <translation>Flash Attention</translation>
    </message>
    <message>
        <source>Saves time and memory at long context.</source>
        <translation>Ahorra tiempo y memoria con contextos largos.</translation>
    </message>
    <message>
        <source>Split across cards</source>
        <translation>Reparto entre tarjetas</translation>
    </message>
    <message>
        <source>Splitting layers adds memory; splitting tensors adds bandwidth too.</source>
        <translation>Repartir capas suma memoria; repartir tensores suma también ancho de banda.</translation>
    </message>
    <message>
        <source>Layers on the GPU</source>
        <translation>Capas en la GPU</translation>
    </message>
    <message>
        <source>auto spills what does not fit, all never spills, and a number counts the output layer.</source>
        <translation>auto pasa a la RAM lo que no cabe, all nunca lo hace, y un número incluye la capa de salida.</translation>
    </message>
    <message>
        <source>Expert layers in RAM</source>
        <translation>Capas MoE en RAM</translation>
    </message>
    <message>
        <source>Keeps the experts of this many layers in system RAM.</source>
        <translation>Mantiene en la RAM del sistema los expertos de este número de capas.</translation>
    </message>
    <message>
        <source>Adjustable share</source>
        <translation>Fracción ajustable</translation>
    </message>
    <message>
        <source>The share of the ceiling that the adjustable row shows.</source>
        <translation>La fracción del techo que muestra la fila ajustable.</translation>
    </message>
    <message>
        <source>The set of measurements that the fitted line goes through.</source>
        <translation>La serie de mediciones por la que pasa la recta ajustada.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Which chart to show.</source>
        <translation>Qué gráfico se muestra.</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Linear or logarithmic axes.</source>
        <translation>Ejes lineales o logarítmicos.</translation>
    </message>
    <message>
        <source>Other sets</source>
        <translation>Otras series</translation>
    </message>
    <message>
        <source>Sets of runs to show on the same chart.</source>
        <translation>Series de pruebas que se muestran en el mismo gráfico.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>One model on every machine, or every model on one machine.</source>
        <translation>Un modelo en todos los equipos, o todos los modelos en un equipo.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>I want (tokens/s)</source>
        <translation>Quiero (tokens/s)</translation>
    </message>
    <message>
        <source>The least expected speed for each user.</source>
        <translation>La velocidad esperada mínima por usuario.</translation>
    </message>
    <message>
        <source>Only machines of this kind.</source>
        <translation>Solo equipos de este tipo.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Fabricante</translation>
    </message>
    <message>
        <source>Only machines from this vendor.</source>
        <translation>Solo equipos de este fabricante.</translation>
    </message>
    <message>
        <source>Only what fits</source>
        <translation>Solo lo que cabe</translation>
    </message>
    <message>
        <source>Leaves out whatever spills or is too large.</source>
        <translation>Omite lo que se desborda o no cabe.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>PC for a card</source>
        <translation>PC para la tarjeta</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Preselección</translation>
    </message>
    <message>
        <source>Machines between commas, such as rtx-3090*2,apple-m4-max-40c@64.</source>
        <translation>Equipos separados por comas, por ejemplo rtx-3090*2,apple-m4-max-40c@64.</translation>
    </message>
    <message>
        <source>Chosen models</source>
        <translation>Modelos elegidos</translation>
    </message>
    <message>
        <source>Model ids between commas, for the heat map.</source>
        <translation>Identificadores de modelo separados por comas, para el mapa de calor.</translation>
    </message>
    <message>
        <source>Reported tokens/s</source>
        <translation>Tokens/s declarados</translation>
    </message>
    <message>
        <source>The speed that was reported. A time such as 14 ms works too.</source>
        <translation>La velocidad declarada. También sirve un tiempo, como 14 ms.</translation>
    </message>
    <message>
        <source>The machine is known</source>
        <translation>Se conoce el equipo</translation>
    </message>
    <message>
        <source>Whether the claim names its hardware.</source>
        <translation>Si la afirmación indica su hardware.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>In place of the chart&apos;s own title.</source>
        <translation>En lugar del título propio del gráfico.</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de figura</translation>
    </message>
    <message>
        <source>Text under the chart.</source>
        <translation>Texto bajo el gráfico.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Text is sized to be legible at this width.</source>
        <translation>El texto se dimensiona para ser legible con este ancho.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>The colours of an exported chart.</source>
        <translation>Los colores del gráfico exportado.</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Notas al pie</translation>
    </message>
    <message>
        <source>Assumptions and data credits under the chart.</source>
        <translation>Supuestos y créditos de los datos bajo el gráfico.</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>Resolución (dpi)</translation>
    </message>
    <message>
        <source>Dots per inch, for PNG and the clipboard.</source>
        <translation>Puntos por pulgada, para PNG y el portapapeles.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>By layers</source>
        <translation>Por capas</translation>
    </message>
    <message>
        <source>By tensors</source>
        <translation>Por tensores</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Reparto del tiempo</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Rectas</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mediciones</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>La afirmación</translation>
    </message>
    <message>
        <source>What should I buy?</source>
        <translation>¿Qué compro?</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Page (6.5 in)</source>
        <translation>Página (6,5 pulg.)</translation>
    </message>
    <message>
        <source>Slide (16:9)</source>
        <translation>Diapositiva (16:9)</translation>
    </message>
    <message>
        <source>Column (3.4 in)</source>
        <translation>Columna (3,4 pulg.)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Escala de grises</translation>
    </message>
    <message>
        <source>Desktop card</source>
        <translation>GPU de escritorio</translation>
    </message>
    <message>
        <source>Laptop GPU</source>
        <translation>GPU de portátil</translation>
    </message>
    <message>
        <source>Workstation card</source>
        <translation>GPU profesional</translation>
    </message>
    <message>
        <source>Data-centre card</source>
        <translation>GPU de centro de datos</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>Memoria unificada</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>Solo CPU</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Cabe</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Desborda</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>No cabe</translation>
    </message>
    <message>
        <source>Reading weights</source>
        <translation>Lectura de pesos</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Per-layer overhead</source>
        <translation>Sobrecoste por capa</translation>
    </message>
    <message>
        <source>Reading the cache</source>
        <translation>Lectura de caché</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>Work in system RAM</source>
        <translation>Trabajo en la RAM</translation>
    </message>
    <message>
        <source>Hand-overs</source>
        <translation>Traspasos</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>suyo</translation>
    </message>
    <message>
        <source>%1, with PC</source>
        <translation>%1, con PC</translation>
    </message>
    <message>
        <source>It may be the prompt speed, which is about %1 here.</source>
        <translation>Puede ser la velocidad del prompt, que aquí es de unos %1.</translation>
    </message>
    <message>
        <source>It may be the total over a batch of %1 or more.</source>
        <translation>Puede ser el total de un lote de %1 o más.</translation>
    </message>
    <message>
        <source>The model may be a mixture of experts that reads about %1 of its weights.</source>
        <translation>El modelo puede ser una mezcla de expertos que lee cerca del %1 de sus pesos.</translation>
    </message>
    <message>
        <source>Speculative decoding could give it, at %1 times the plain speed.</source>
        <translation>La decodificación especulativa podría lograrlo, con %1 veces la velocidad normal.</translation>
    </message>
    <message>
        <source>The context may have been shorter: with none, the ceiling is %1.</source>
        <translation>Puede que el contexto fuera más corto: sin contexto, el techo es de %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperada</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Primer token</translation>
    </message>
    <message>
        <source>Price basis</source>
        <translation>Base del precio</translation>
    </message>
    <message>
        <source>t/s per</source>
        <translation>t/s por</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Best that fits</source>
        <translation>Mejor que cabe</translation>
    </message>
    <message>
        <source>No price in %1 yet. Type one to see whether it is within your budget.</source>
        <translation>Aún no hay precio en %1. Escriba uno para ver si entra en su presupuesto.</translation>
    </message>
    <message>
        <source>Ruled out by the filters</source>
        <translation>Descartados por los filtros</translation>
    </message>
    <message>
        <source>Without a price:</source>
        <translation>Sin precio:</translation>
    </message>
    <message>
        <source>%1 tokens/s needs %2 of memory and at least %3.</source>
        <translation>Para %1 tokens/s hacen falta %2 de memoria y al menos %3.</translation>
    </message>
    <message>
        <source>A typical card needs about %1.</source>
        <translation>Una tarjeta típica necesita unos %1.</translation>
    </message>
    <message>
        <source>On a typical card, fixed costs alone take longer than that.</source>
        <translation>En una tarjeta típica, solo los costes fijos ya tardan más.</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Típica</translation>
    </message>
    <message>
        <source>High, but possible</source>
        <translation>Alta, pero posible</translation>
    </message>
    <message>
        <source>Lower than usual</source>
        <translation>Más baja de lo normal</translation>
    </message>
    <message>
        <source>Above the ceiling</source>
        <translation>Por encima del techo</translation>
    </message>
    <message>
        <source>%1 tokens/s × %2 read per token = %3.</source>
        <translation>%1 tokens/s × %2 leídos por token = %3.</translation>
    </message>
    <message>
        <source>No machine with less memory bandwidth can do that for one user.</source>
        <translation>Ningún equipo con menos ancho de banda de memoria puede lograrlo para un usuario.</translation>
    </message>
    <message>
        <source>%1: that is %2 of the peak of %3, and the ceiling is %5 (%4).</source>
        <translation>%1: es el %2 del máximo de %3, y el techo es de %5 (%4).</translation>
    </message>
    <message>
        <source>The model does not fit this memory as it is set, so it is judged as if there were enough.</source>
        <translation>Con estos ajustes el modelo no cabe en la memoria, así que se evalúa como si hubiera suficiente.</translation>
    </message>
    <message>
        <source>The model spills into system RAM here, which lowers the ceiling.</source>
        <translation>Aquí el modelo se desborda a la RAM del sistema, lo que baja el techo.</translation>
    </message>
    <message>
        <source>None of the usual explanations fits these numbers.</source>
        <translation>Ninguna de las explicaciones habituales encaja con estas cifras.</translation>
    </message>
    <message>
        <source>The architecture is unknown, so its cache is worked out as for ordinary attention and may be too large.</source>
        <translation>La arquitectura es desconocida, así que su caché se calcula como con atención normal y puede resultar excesiva.</translation>
    </message>
    <message>
        <source>The size of the cache could not be worked out. Type it as the cache size.</source>
        <translation>No se pudo calcular el tamaño de la caché. Escríbalo en «Tamaño de caché».</translation>
    </message>
    <message>
        <source>Which layers use the sliding window could not be worked out, so all count as full attention.</source>
        <translation>No se pudo determinar qué capas usan la ventana deslizante, así que todas cuentan como atención completa.</translation>
    </message>
    <message>
        <source>How many experts a token uses could not be worked out, so all count as read.</source>
        <translation>No se pudo determinar cuántos expertos usa un token, así que todos cuentan como leídos.</translation>
    </message>
    <message>
        <source>A config.json holds no weights, so the size is worked out for the chosen quantisation.</source>
        <translation>Un config.json no contiene pesos, así que el tamaño se calcula para la cuantización elegida.</translation>
    </message>
    <message>
        <source>another Tokenline is using it</source>
        <translation>otro Tokenline lo está usando</translation>
    </message>
    <message>
        <source>its folder is read-only or full</source>
        <translation>su carpeta es de solo lectura o está llena</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>Dispositivo de %1</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>Modelo de %1</translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation>%1 (modificado)</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 tokens of context</source>
        <translation>%1 tokens de contexto</translation>
    </message>
    <message>
        <source>%1 cache</source>
        <translation>caché %1</translation>
    </message>
    <message>
        <source>%1 users</source>
        <translation>%1 usuarios</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Al %1</translation>
    </message>
    <message>
        <source>Fitted (%1)</source>
        <translation>Ajustada (%1)</translation>
    </message>
    <message>
        <source>Expected (%1)</source>
        <translation>Esperada (%1)</translation>
    </message>
    <message>
        <source>Generation speed</source>
        <translation>Velocidad de generación</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>1 ÷ (%1 read at %2 + %3 in RAM at %4) = %5</source>
        <translation>1 ÷ (%1 leídos a %2 + %3 en RAM a %4) = %5</translation>
    </message>
    <message>
        <source>%1 ÷ %2 read per token = %3</source>
        <translation>%1 ÷ %2 leídos por token = %3</translation>
    </message>
    <message>
        <source>%1 ÷ (%2 of weights read + %3 of cache) = %4</source>
        <translation>%1 ÷ (%2 de pesos leídos + %3 de caché) = %4</translation>
    </message>
    <message>
        <source>These speeds do not apply: the model does not fit.</source>
        <translation>Estas velocidades no son aplicables: el modelo no cabe.</translation>
    </message>
    <message>
        <source>80% range %1, from runs on this device (%2).</source>
        <translation>Intervalo del 80 %: %1, según pruebas en este dispositivo (%2).</translation>
    </message>
    <message>
        <source>80% range %1, from runs on its architecture (%2).</source>
        <translation>Intervalo del 80 %: %1, según pruebas en su arquitectura (%2).</translation>
    </message>
    <message>
        <source>80% range %1, with no runs on this device or its architecture.</source>
        <translation>Intervalo del 80 %: %1, sin pruebas en este dispositivo ni en su arquitectura.</translation>
    </message>
    <message>
        <source>%1 for all users</source>
        <translation>%1 entre todos los usuarios</translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>Empieza en %1</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation>prompt %1</translation>
    </message>
    <message>
        <source>first token %1</source>
        <translation>primer token %1</translation>
    </message>
    <message>
        <source>The bottleneck: %1, with %2 of the time.</source>
        <translation>El cuello de botella: %1, con el %2 del tiempo.</translation>
    </message>
    <message>
        <source>Needs %1. Give the memory to see whether it fits.</source>
        <translation>Necesita %1. Indique la memoria para ver si cabe.</translation>
    </message>
    <message>
        <source>Needs %1 of the usable %2.</source>
        <translation>Necesita %1 de los %2 utilizables.</translation>
    </message>
    <message>
        <source>System RAM is %1 short of taking the rest.</source>
        <translation>A la RAM del sistema le faltan %1 para alojar el resto.</translation>
    </message>
    <message>
        <source>Room for its full context of %1 tokens.</source>
        <translation>Hay espacio para su contexto completo de %1 tokens.</translation>
    </message>
    <message>
        <source>Room for about %1 tokens of context.</source>
        <translation>Hay espacio para unos %1 tokens de contexto.</translation>
    </message>
    <message>
        <source>A typical shape is assumed for this model, so the range is wider.</source>
        <translation>Se supone una estructura típica para este modelo, así que el intervalo es más amplio.</translation>
    </message>
    <message>
        <source>UD mixes differ from file to file, so the size is approximate.</source>
        <translation>Las mezclas UD varían de un archivo a otro, así que el tamaño es aproximado.</translation>
    </message>
    <message>
        <source>A typical graphics card is assumed, so the range is wider.</source>
        <translation>Se supone una tarjeta gráfica típica, así que el intervalo es más amplio.</translation>
    </message>
    <message>
        <source>The bandwidth of %1 is unverified.</source>
        <translation>El ancho de banda de %1 no está verificado.</translation>
    </message>
    <message>
        <source>This model&apos;s shape is unverified.</source>
        <translation>La estructura de este modelo no está verificada.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>Contexto %1</translation>
    </message>
    <message>
        <source>One more card</source>
        <translation>Una tarjeta más</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 tarjetas</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 de memoria</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Línea de comandos</translation>
    </message>
    <message>
        <source>A .tokenline file to open.</source>
        <translation>Un archivo .tokenline que abrir.</translation>
    </message>
    <message>
        <source>With no window, write a chart (.png, .svg, .pdf), its table (.csv, .md) or a report (.html).</source>
        <translation>Sin abrir ventana, guardar un gráfico (.png, .svg, .pdf), su tabla (.csv, .md) o un informe (.html).</translation>
    </message>
    <message>
        <source>Export the whole report, also as .pdf.</source>
        <translation>Exportar el informe completo, también como .pdf.</translation>
    </message>
    <message>
        <source>Export the document&apos;s scenes, or else the built-in lessons, as a handout.</source>
        <translation>Exportar como ficha las escenas del documento o, si no hay, las lecciones incluidas.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Speed against context</source>
        <translation>Velocidad según el contexto</translation>
    </message>
    <message>
        <source>%1 at %2 tokens</source>
        <translation>%1 con %2 tokens</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>utilizable</translation>
    </message>
    <message>
        <source>Measured (%1)</source>
        <translation>Medido (%1)</translation>
    </message>
    <message>
        <source>Measured at %1</source>
        <translation>Medido con %1</translation>
    </message>
    <message>
        <source>Measurements: %1.</source>
        <translation>Mediciones: %1.</translation>
    </message>
    <message>
        <source>Fit, scaled to this bandwidth: %1</source>
        <translation>Ajuste, escalado a este ancho de banda: %1</translation>
    </message>
    <message>
        <source>Fit: %1, R² %2</source>
        <translation>Ajuste: %1, R² %2</translation>
    </message>
    <message>
        <source>Spills into RAM</source>
        <translation>Desborda a la RAM</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>No cabe</translation>
    </message>
    <message>
        <source>Model size read per token (GB)</source>
        <translation>Tamaño del modelo leído por token (GB)</translation>
    </message>
    <message>
        <source>Time per token (ms)</source>
        <translation>Tiempo por token (ms)</translation>
    </message>
    <message>
        <source>Peak bandwidth: %1</source>
        <translation>Ancho de banda máximo: %1</translation>
    </message>
    <message>
        <source>Time per token against model size</source>
        <translation>Tiempo por token según el tamaño del modelo</translation>
    </message>
    <message>
        <source>Published (%1)</source>
        <translation>Publicado (%1)</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 no cabe</translation>
    </message>
    <message>
        <source>%1: %2 fitted</source>
        <translation>%1: %2 según el ajuste</translation>
    </message>
    <message>
        <source>One token</source>
        <translation>Un token</translation>
    </message>
    <message>
        <source>Log axes</source>
        <translation>Ejes log.</translation>
    </message>
    <message>
        <source>Type the speed that was reported, in tokens/s or in ms per token.</source>
        <translation>Escriba la velocidad declarada, en tokens/s o en ms por token.</translation>
    </message>
    <message>
        <source>Check a claim</source>
        <translation>Verificar una cifra</translation>
    </message>
    <message>
        <source>It takes at least %1</source>
        <translation>Hacen falta al menos %1</translation>
    </message>
    <message>
        <source>The claim against what is possible</source>
        <translation>La afirmación frente a lo posible</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>Declarada</translation>
    </message>
    <message>
        <source>Tick machines in the table to put them on the shortlist.</source>
        <translation>Marque equipos en la tabla para añadirlos a la preselección.</translation>
    </message>
    <message>
        <source>Price against speed</source>
        <translation>Precio frente a velocidad</translation>
    </message>
    <message>
        <source>A card still needs a computer.</source>
        <translation>Una tarjeta necesita además un PC.</translation>
    </message>
    <message>
        <source>No machine that passes the filters has a price yet. Type prices into the table.</source>
        <translation>Ningún equipo que pase los filtros tiene precio aún. Escriba precios en la tabla.</translation>
    </message>
    <message>
        <source>Best value: nothing cheaper is as fast</source>
        <translation>Mejor compra: nada más barato es igual de rápido</translation>
    </message>
    <message>
        <source>Expected speed of the shortlist</source>
        <translation>Velocidad esperada de la preselección</translation>
    </message>
    <message>
        <source>Every model on this machine</source>
        <translation>Todos los modelos en este equipo</translation>
    </message>
    <message>
        <source>No model runs here under these filters.</source>
        <translation>Con estos filtros, ningún modelo funciona aquí.</translation>
    </message>
    <message>
        <source>Expected tokens/s, machine by model</source>
        <translation>Tokens/s esperados por equipo y modelo</translation>
    </message>
    <message>
        <source>Tick models in the table to set them against this machine and the shortlist.</source>
        <translation>Marque modelos en la tabla para compararlos en este equipo y en la preselección.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Precios</translation>
    </message>
    <message>
        <source>Add a build with mixed cards…</source>
        <translation>Añadir equipo con tarjetas mixtas…</translation>
    </message>
    <message>
        <source>Choose the cards that share one machine.</source>
        <translation>Elija las tarjetas que comparten un equipo.</translation>
    </message>
    <message>
        <source>Choose the device…</source>
        <translation>Elegir el dispositivo…</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>No hay coincidencias. Pruebe con menos palabras.</translation>
    </message>
    <message>
        <source>type…</source>
        <translation>escribir…</translation>
    </message>
    <message>
        <source>Click to type today&apos;s price of one device. Clear it to go back.</source>
        <translation>Haga clic para escribir el precio actual de un dispositivo. Bórrelo para volver al anterior.</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>modificado</translation>
    </message>
    <message>
        <source>Go back to the preset&apos;s value</source>
        <translation>Volver al valor del preajuste</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation>Guardar como preajuste</translation>
    </message>
    <message>
        <source>Open a model file…</source>
        <translation>Abrir un archivo de modelo…</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Pruebas: %1</translation>
    </message>
    <message>
        <source>Measured time per token</source>
        <translation>Tiempo medido por token</translation>
    </message>
    <message>
        <source>Left out of the fit</source>
        <translation>Excluidas del ajuste</translation>
    </message>
    <message>
        <source>Open, paste or drop the output of llama-bench, llama.cpp, Ollama or mlx-lm, or any table with a size and a speed. Or type runs below.</source>
        <translation>Abra, pegue o arrastre la salida de llama-bench, llama.cpp, Ollama o mlx-lm, o cualquier tabla con tamaño y velocidad. O escriba pruebas abajo.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Set of runs</source>
        <translation>Serie de pruebas</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nueva…</translation>
    </message>
    <message>
        <source>My runs</source>
        <translation>Mis pruebas</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Medido en</translation>
    </message>
    <message>
        <source>Show other sets too…</source>
        <translation>Mostrar también otras series…</translation>
    </message>
    <message>
        <source>Bring measurements</source>
        <translation>Importar mediciones</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Or drop files on the window. Runs join the chosen set if it is yours.</source>
        <translation>O arrastre archivos a la ventana. Las pruebas se añaden a la serie elegida si es suya.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Measure its memory</source>
        <translation>Medir su memoria</translation>
    </message>
    <message>
        <source>Time Ollama&apos;s models</source>
        <translation>Medir los modelos de Ollama</translation>
    </message>
    <message>
        <source>No line yet.</source>
        <translation>Aún no hay recta.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Choose their model…</source>
        <translation>Elegir su modelo…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Size read, such as 4.9 GB</source>
        <translation>Tamaño leído, p. ej. 4,9 GB</translation>
    </message>
    <message>
        <source>45 tokens/s or 22 ms</source>
        <translation>45 tokens/s o 22 ms</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Which model was “%1”? Runs affected: %2.</source>
        <translation>¿Qué modelo era «%1»? Pruebas afectadas: %2.</translation>
    </message>
    <message>
        <source>Edit a run</source>
        <translation>Editar una prueba</translation>
    </message>
    <message>
        <source>Reading measurements…</source>
        <translation>Leyendo mediciones…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Runs added: %1.</source>
        <translation>Pruebas añadidas: %1.</translation>
    </message>
    <message>
        <source>Add runs</source>
        <translation>Añadir pruebas</translation>
    </message>
    <message>
        <source>Use it in the Calculator for “%1”? It is below the peak that presets give, so estimates will be cautious.</source>
        <translation>¿Usarlo en la Calculadora para «%1»? Es inferior al máximo que dan los preajustes, así que las estimaciones serán prudentes.</translation>
    </message>
    <message>
        <source>Each is loaded, timed and unloaded. Nothing is downloaded. A line needs at least two sizes.</source>
        <translation>Cada uno se carga, se mide y se libera. No se descarga nada. Una recta necesita al menos dos tamaños.</translation>
    </message>
    <message>
        <source>Timing Ollama&apos;s models…</source>
        <translation>Midiendo los modelos de Ollama…</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>Examinando este equipo…</translation>
    </message>
    <message>
        <source>Measuring memory bandwidth…</source>
        <translation>Midiendo el ancho de banda de memoria…</translation>
    </message>
    <message>
        <source>Asking Ollama for its models…</source>
        <translation>Consultando los modelos de Ollama…</translation>
    </message>
    <message>
        <source>Ollama has no models yet. Pull two or more of different sizes.</source>
        <translation>Ollama aún no tiene modelos. Descargue dos o más de distinto tamaño.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Calculadora</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Keep this line</source>
        <translation>Conservar recta</translation>
    </message>
    <message>
        <source>Lock axes</source>
        <translation>Fijar ejes</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>My scenes</source>
        <translation>Mis escenas</translation>
    </message>
    <message>
        <source>Capture a scene</source>
        <translation>Capturar una escena</translation>
    </message>
    <message>
        <source>These names in the answer are filled in live: %1</source>
        <translation>Estos nombres se rellenan al momento en la respuesta: %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>How fast will it be?</source>
        <translation>¿Qué velocidad alcanzará?</translation>
    </message>
    <message>
        <source>At most {ceiling}, and probably about {expected}.</source>
        <translation>Como máximo {ceiling}, y probablemente unos {expected}.</translation>
    </message>
    <message>
        <source>Controls to show</source>
        <translation>Controles visibles</translation>
    </message>
    <message>
        <source>Tick the scenes to remove.</source>
        <translation>Marque las escenas que quiera quitar.</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>The questions come first, and the answers on a page of their own.</source>
        <translation>Primero van las preguntas, y las respuestas en una página aparte.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservada</translation>
    </message>
    <message>
        <source>Time per token = %1</source>
        <translation>Tiempo por token = %1</translation>
    </message>
    <message>
        <source>A language model writes one token at a time. For each one it reads all of its active weights from memory, does a little arithmetic with them, and picks what comes next. Then it starts again from the top. The arithmetic is quick, but the reading is not, so the memory sets the pace of every word that you see here.</source>
        <translation>Un modelo de lenguaje escribe un token cada vez. Para cada uno lee de la memoria todos sus pesos activos, hace unos pocos cálculos con ellos y elige lo que viene después. Luego vuelve a empezar desde el principio. El cálculo es rápido, pero la lectura no, así que la memoria marca el ritmo de cada palabra que ve aquí.</translation>
    </message>
    <message>
        <source>Reading pace</source>
        <translation>Ritmo de lectura</translation>
    </message>
    <message>
        <source>%1 words/s; people read about %2</source>
        <translation>%1 palabras/s; una persona lee unas %2</translation>
    </message>
    <message>
        <source>Reading the prompt: %1</source>
        <translation>Leyendo el prompt: %1</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>My presets</source>
        <translation>Mis preajustes</translation>
    </message>
    <message>
        <source>Tick the presets to remove.</source>
        <translation>Marque los preajustes que quiera quitar.</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>Exportar gráfico</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>Copiar al portapapeles</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Datos de entrada</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Only the first %1 runs are listed. Export the table for all of them.</source>
        <translation>Solo se muestran las primeras %1 pruebas. Exporte la tabla para verlas todas.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Each token reads every active weight and the cache once, so the ceiling is bandwidth divided by bytes read. The expected speed adds the costs of arithmetic, layers and hand-overs, with constants fitted to published runs; its range holds about 80% of runs that the fit did not see. A fitted line is least squares through measurements. Sizes and bandwidth are decimal (GB), and memory is binary (GiB).</source>
        <translation>Cada token lee una vez todos los pesos activos y la caché, así que el techo es el ancho de banda dividido entre los bytes leídos. La velocidad esperada añade los costes de cálculo, capas y traspasos, con constantes ajustadas a pruebas publicadas; su intervalo contiene cerca del 80 % de las pruebas no usadas en el ajuste. Una recta ajustada se obtiene por mínimos cuadrados a partir de mediciones. Los tamaños y el ancho de banda son decimales (GB), y la memoria es binaria (GiB).</translation>
    </message>
    <message>
        <source>Sources and version</source>
        <translation>Fuentes y versión</translation>
    </message>
    <message>
        <source>How fast does a language model write?</source>
        <translation>¿A qué velocidad escribe un modelo de lenguaje?</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Tokenline closed with unsaved work on %1. Restore it?</source>
        <translation>Tokenline se cerró con trabajo sin guardar el %1. ¿Restaurarlo?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Export chart…</source>
        <translation>Exportar gráfico…</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>Exportar tabla…</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>Crear un informe…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Undo:</source>
        <translation>Deshacer:</translation>
    </message>
    <message>
        <source>Redo:</source>
        <translation>Rehacer:</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>E&amp;nseñar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por un modelo)</translation>
    </message>
    <message>
        <source>About Tokenline</source>
        <translation>Acerca de Tokenline</translation>
    </message>
    <message>
        <source>Tokenline says how fast a language model will generate on given hardware, and whether it fits. It is free software under the GNU GPL, version 3.</source>
        <translation>Tokenline indica a qué velocidad generará un modelo de lenguaje en un hardware dado y si cabe. Es software libre bajo la GNU GPL, versión 3.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Save the changes to this document?</source>
        <translation>¿Guardar los cambios de este documento?</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>It ran partly on the CPU, so its point is left out of the line.</source>
        <translation>Se ejecutó en parte en la CPU, así que su punto se excluye de la recta.</translation>
    </message>
    <message>
        <source>A GPU with a bandwidth above %1 may have held the model.</source>
        <translation>Puede que el modelo estuviera en una GPU con más de %1 de ancho de banda.</translation>
    </message>
    <message>
        <source>These also work: %1.</source>
        <translation>También valen: %1.</translation>
    </message>
    <message>
        <source>Two runs always lie on a line. Add a third to see how sure it is.</source>
        <translation>Dos mediciones siempre caen en una recta. Añada una tercera para ver su fiabilidad.</translation>
    </message>
    <message>
        <source>The context and the prompt are past this model&apos;s limit of %1 tokens.</source>
        <translation>El contexto y el prompt superan el límite de %1 tokens de este modelo.</translation>
    </message>
    <message>
        <source>Least squares through: %1</source>
        <translation>Mínimos cuadrados sobre: %1</translation>
    </message>
    <message>
        <source>The band should hold 95% of further runs.</source>
        <translation>La banda debería contener el 95 % de nuevas mediciones.</translation>
    </message>
    <message>
        <source>Active parameters cannot be more than all parameters.</source>
        <translation>Los parámetros activos no pueden superar el total.</translation>
    </message>
    <message>
        <source>The file size is parameters × bits ÷ 8.</source>
        <translation>El tamaño del archivo es parámetros × bits ÷ 8.</translation>
    </message>
    <message>
        <source>Say what a column is with a flag such as %1; --help lists the meanings.</source>
        <translation>Indique qué es una columna con una opción como %1; --help enumera los significados.</translation>
    </message>
    <message>
        <source>What a table&apos;s column is, by its heading or number. A size or a time may add its unit, as in size:GB. One of: %1.</source>
        <translation>Qué es una columna de la tabla, según su encabezado o número. Un tamaño o un tiempo puede llevar su unidad, como en size:GB. Uno de: %1.</translation>
    </message>
    <message>
        <source>Keep the --column answers for every table with the same headings.</source>
        <translation>Guardar las respuestas de --column para todas las tablas con los mismos encabezados.</translation>
    </message>
    <message>
        <source>Sliding cache and state</source>
        <translation>Caché deslizante y estado</translation>
    </message>
    <message>
        <source>Search the platforms that cards go in.</source>
        <translation>Buscar plataformas en las que montar tarjetas.</translation>
    </message>
    <message>
        <source>Other runs</source>
        <translation>Otras pruebas</translation>
    </message>
    <message>
        <source>Measured on %1.</source>
        <translation>Medido en %1.</translation>
    </message>
    <message>
        <source>Not shown: %1. --json lists them all.</source>
        <translation>Sin mostrar: %1. --json las muestra todas.</translation>
    </message>
    <message>
        <source>No timings were found. Expected the output of llama.cpp or one of its benchmarks, Ollama, LM Studio, mlx-lm or vLLM, or a table with a speed or time column.</source>
        <translation>No se encontraron tiempos. Se esperaba la salida de llama.cpp o de uno de sus benchmarks, Ollama, LM Studio, mlx-lm o vLLM, o una tabla con una columna de velocidad o de tiempo.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Previsto</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>Other run</source>
        <translation>Otra prueba</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Usuarios</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Speculative, %1 accepted</source>
        <translation>Especulativa, %1 aceptado</translation>
    </message>
    <message>
        <source>Speculative</source>
        <translation>Especulativa</translation>
    </message>
    <message>
        <source>To use your account, set HF_TOKEN or run “hf auth login”.</source>
        <translation>Para usar su cuenta, defina HF_TOKEN o ejecute «hf auth login».</translation>
    </message>
    <message>
        <source>This does not name a model on Hugging Face. Give hf:OWNER/REPO, hf:OWNER/REPO:QUANT or the address of the model&apos;s page.</source>
        <translation>Esto no designa un modelo de Hugging Face. Indique hf:OWNER/REPO, hf:OWNER/REPO:QUANT o la dirección de la página del modelo.</translation>
    </message>
    <message>
        <source>To look it up on Hugging Face, write %1.</source>
        <translation>Para buscarlo en Hugging Face, escriba %1.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT must be an address that starts with https:// or http://.</source>
        <translation>HF_ENDPOINT debe ser una dirección que empiece por https:// o http://.</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set, so Hugging Face is not asked. Models that you read before still work.</source>
        <translation>HF_HUB_OFFLINE está definida, así que no se consulta Hugging Face. Los modelos ya leídos siguen funcionando.</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2). Check whether you are offline. Models that you read before still work.</source>
        <translation>No se puede acceder a %1 (%2). Compruebe si tiene conexión. Los modelos ya leídos siguen funcionando.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try again later.</source>
        <translation>%1 no respondió a tiempo. Reinténtelo más tarde.</translation>
    </message>
    <message>
        <source>The repository was not found. Either its name is wrong, or it is private.</source>
        <translation>No se encontró el repositorio. O el nombre es incorrecto, o es privado.</translation>
    </message>
    <message>
        <source>The repository has no such branch, tag or commit.</source>
        <translation>El repositorio no tiene esa rama, etiqueta o commit.</translation>
    </message>
    <message>
        <source>A file of the model was not found. The repository may have just changed, so try again.</source>
        <translation>No se encontró un archivo del modelo. Puede que el repositorio acabe de cambiar; reinténtelo.</translation>
    </message>
    <message>
        <source>The model is gated. Accept its terms on its Hugging Face page, or use an open copy of it.</source>
        <translation>El modelo es de acceso restringido. Acepte sus condiciones en su página de Hugging Face o use una copia abierta.</translation>
    </message>
    <message>
        <source>The model is gated, and your token has no access to it. Accept its terms on its Hugging Face page, and let the token read gated repositories.</source>
        <translation>El modelo es de acceso restringido y su token no tiene acceso. Acepte sus condiciones en su página de Hugging Face y permita que el token lea repositorios restringidos.</translation>
    </message>
    <message>
        <source>Hugging Face refused your token. Renew it in HF_TOKEN, or run “hf auth login” again.</source>
        <translation>Hugging Face rechazó su token de acceso. Renuévelo en HF_TOKEN o vuelva a ejecutar «hf auth login».</translation>
    </message>
    <message>
        <source>The server replied with an error: %1</source>
        <translation>El servidor respondió con un error: %1</translation>
    </message>
    <message>
        <source>The server redirected too often, or to an address that is not safe to follow.</source>
        <translation>El servidor redirigió demasiadas veces, o a una dirección que no es segura.</translation>
    </message>
    <message>
        <source>The server sends only whole files, so the header cannot be read without downloading the model.</source>
        <translation>El servidor solo envía archivos completos, así que no se puede leer la cabecera sin descargar el modelo.</translation>
    </message>
    <message>
        <source>The reply is not what was asked for. A proxy or a sign-in page may be in the way, or the repository has just changed.</source>
        <translation>La respuesta no es lo que se pidió. Puede que se interponga un proxy o una página de inicio de sesión, o que el repositorio acabe de cambiar.</translation>
    </message>
    <message>
        <source>The repository holds no GGUF file and no config.json. For an adapter, give its base model.</source>
        <translation>El repositorio no contiene ningún archivo GGUF ni config.json. Si es un adaptador, indique su modelo base.</translation>
    </message>
    <message>
        <source>Name one of its models after a colon: %1.</source>
        <translation>Indique uno de sus modelos tras dos puntos: %1.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descarga</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>incompleto</translation>
    </message>
    <message>
        <source>Received so far: %1 MB</source>
        <translation>Recibido hasta ahora: %1 MB</translation>
    </message>
    <message>
        <source>a test that is neither a prompt nor generation</source>
        <translation>una prueba que no es de prompt ni de generación</translation>
    </message>
    <message>
        <source>a speed that could be each user&apos;s or the total</source>
        <translation>una velocidad que podría ser por usuario o total</translation>
    </message>
    <message>
        <source>a reply that shared the server for part of its time</source>
        <translation>una respuesta que compartió el servidor parte del tiempo</translation>
    </message>
    <message>
        <source>a prompt that was cached or too short to time</source>
        <translation>un prompt en caché o demasiado corto para medirlo</translation>
    </message>
    <message>
        <source>a table that the model may have written in its reply</source>
        <translation>una tabla que el modelo pudo escribir en su respuesta</translation>
    </message>
    <message>
        <source>a row with more or fewer values than there are columns</source>
        <translation>una fila con más o menos valores que columnas</translation>
    </message>
    <message>
        <source>The table was not read.</source>
        <translation>No se leyó la tabla.</translation>
    </message>
    <message>
        <source>The columns were read as you said for a table with these headings.</source>
        <translation>Las columnas se leyeron como indicó para una tabla con estos encabezados.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>A whole computer: a preset, or one of your own such as my-machine.</source>
        <translation>Un equipo completo: un preajuste o uno suyo, como my-machine.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>The board and CPU around the cards, such as am4.</source>
        <translation>La placa y la CPU que acompañan a las tarjetas, como am4.</translation>
    </message>
    <message>
        <source>Kind of RAM</source>
        <translation>Tipo de RAM</translation>
    </message>
    <message>
        <source>Such as DDR4-3200, or DDR5-4800 x12 for twelve channels.</source>
        <translation>Por ejemplo, DDR4-3200, o DDR5-4800 x12 para doce canales.</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>Núcleos de CPU</translation>
    </message>
    <message>
        <source>They set the speed of whatever runs on the CPU.</source>
        <translation>Determinan la velocidad de lo que se ejecuta en la CPU.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>What joins the cards: pcie, a slot such as pcie4x8, or fabric.</source>
        <translation>Lo que une las tarjetas: pcie, una ranura como pcie4x8, o fabric.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>A desktop takes some of one card&apos;s memory, and macOS has limits of its own.</source>
        <translation>Un escritorio ocupa parte de la memoria de una tarjeta, y macOS tiene sus propios límites.</translation>
    </message>
    <message>
        <source>RAM bandwidth</source>
        <translation>Ancho de banda de RAM</translation>
    </message>
    <message>
        <source>Of the computer around a card, in GB/s, whatever its kind of RAM.</source>
        <translation>El del equipo que aloja la tarjeta, en GB/s, en lugar del de su tipo de RAM.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Typical figures for the context, the prompt, the reply and the users.</source>
        <translation>Valores típicos de contexto, prompt, respuesta y usuarios.</translation>
    </message>
    <message>
        <source>Allocated for each user, such as 4096 or 32k.</source>
        <translation>Reservado para cada usuario, como 4096 o 32k.</translation>
    </message>
    <message>
        <source>Tokens cached</source>
        <translation>Tokens en caché</translation>
    </message>
    <message>
        <source>Already in the cache when the prompt arrives. Blank takes the context as full.</source>
        <translation>Los que ya están en la caché al llegar el prompt. En blanco, el contexto se considera lleno.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Microlote</translation>
    </message>
    <message>
        <source>The prompt tokens that llama.cpp takes at a time (-ub).</source>
        <translation>Los tokens del prompt que llama.cpp procesa a la vez (-ub).</translation>
    </message>
    <message>
        <source>Share of memory</source>
        <translation>Fracción de memoria</translation>
    </message>
    <message>
        <source>The part of each card that vLLM or SGLang takes, such as 0.9.</source>
        <translation>La parte de cada tarjeta que ocupa vLLM o SGLang, como 0.9.</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>Visión</translation>
    </message>
    <message>
        <source>Whether the model&apos;s vision projector is loaded.</source>
        <translation>Si se carga el proyector de visión del modelo.</translation>
    </message>
    <message>
        <source>New tokens to read, on top of what is cached, before the reply starts.</source>
        <translation>Tokens nuevos que leer, además de los de la caché, antes de empezar la respuesta.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Coding agent</source>
        <translation>Agente de código</translation>
    </message>
    <message>
        <source>Long document</source>
        <translation>Documento largo</translation>
    </message>
    <message>
        <source>Team server</source>
        <translation>Servidor de equipo</translation>
    </message>
    <message>
        <source>Linux desktop</source>
        <translation>Linux con escritorio</translation>
    </message>
    <message>
        <source>Linux, no desktop</source>
        <translation>Linux sin escritorio</translation>
    </message>
    <message>
        <source>At the slowest</source>
        <translation>Como mínimo</translation>
    </message>
    <message>
        <source>At the fastest</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>For all users</source>
        <translation>Entre todos los usuarios</translation>
    </message>
    <message>
        <source>Prompt speed</source>
        <translation>Velocidad del prompt</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Memory needed</source>
        <translation>Memoria necesaria</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ejecutarlo</translation>
    </message>
    <message>
        <source>Context too long</source>
        <translation>Contexto excesivo</translation>
    </message>
    <message>
        <source>yours; also %1</source>
        <translation>suyo; también %1</translation>
    </message>
    <message>
        <source>document&apos;s</source>
        <translation>del documento</translation>
    </message>
    <message>
        <source>document&apos;s; yours %1</source>
        <translation>del documento; suyo %1</translation>
    </message>
    <message>
        <source>The context is past the model&apos;s own limit</source>
        <translation>El contexto supera el límite del modelo</translation>
    </message>
    <message>
        <source>All experts and %1 of %2 layers (%3) run on the CPU.</source>
        <translation>Todos los expertos y %1 de %2 capas (%3) se ejecutan en la CPU.</translation>
    </message>
    <message>
        <source>%1 of %2 layers (%3) run on the CPU.</source>
        <translation>%1 de %2 capas (%3) se ejecutan en la CPU.</translation>
    </message>
    <message>
        <source>The experts of %1 of %2 layers (%3) run on the CPU.</source>
        <translation>Los expertos de %1 de las %2 capas (%3) se ejecutan en la CPU.</translation>
    </message>
    <message>
        <source>Fits with the limit raised</source>
        <translation>Cabe si se sube el límite</translation>
    </message>
    <message>
        <source>Experts in RAM</source>
        <translation>Expertos en RAM</translation>
    </message>
    <message>
        <source>Needs %1, but %2 may use %3.</source>
        <translation>Necesita %1, pero %2 solo puede usar %3.</translation>
    </message>
    <message>
        <source>Needs %1 of the usable %2, which leaves little to spare.</source>
        <translation>Necesita %1 de los %2 utilizables, lo que deja poco margen.</translation>
    </message>
    <message>
        <source>Ollama keeps it on one card.</source>
        <translation>Ollama lo mantiene en una sola tarjeta.</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Búferes</translation>
    </message>
    <message>
        <source>Raise the limit</source>
        <translation>Subir el límite</translation>
    </message>
    <message>
        <source>%1 of RAM</source>
        <translation>%1 de RAM</translation>
    </message>
    <message>
        <source>To raise it to %1, set the graphics memory in the driver&apos;s settings or the BIOS.</source>
        <translation>Para subirlo a %1, ajuste la memoria gráfica en la configuración del controlador o en la BIOS.</translation>
    </message>
    <message>
        <source>To raise it to %1: %2</source>
        <translation>Para subirlo a %1: %2</translation>
    </message>
    <message>
        <source>To raise it to %1, boot Linux with %2.</source>
        <translation>Para subirlo a %1, arranque Linux con %2.</translation>
    </message>
    <message>
        <source>The architecture “%1” is unknown, so its weights cannot be counted from a config.</source>
        <translation>No se conoce la arquitectura «%1», así que sus pesos no se pueden contar a partir de un archivo de configuración.</translation>
    </message>
    <message>
        <source>These settings may change the count of weights, and are not understood: %1.</source>
        <translation>Estos ajustes pueden cambiar el número de pesos y no se reconocen: %1.</translation>
    </message>
    <message>
        <source>The size cannot be worked out, as this part of the quantisation is not understood: %1.</source>
        <translation>No se puede calcular el tamaño, porque no se reconoce esta parte de la cuantización: %1.</translation>
    </message>
    <message>
        <source>A config.json holds no weights, so the size is worked out from the quantisation that it describes.</source>
        <translation>Un config.json no contiene pesos, así que el tamaño se calcula a partir de la cuantización que describe.</translation>
    </message>
    <message>
        <source>The weights are packed in an unknown way. Their size is exact, but their count is a guess.</source>
        <translation>Los pesos están empaquetados de forma desconocida. Su tamaño es exacto, pero su número es una suposición.</translation>
    </message>
    <message>
        <source>This quantisation may need a program that is not among the runtimes. Its speed is estimated as for vLLM.</source>
        <translation>Esta cuantización puede requerir un programa que no figura entre los motores. Su velocidad se estima como para vLLM.</translation>
    </message>
    <message>
        <source>Open its weights instead (the safetensors folder or a GGUF file), or type its parameters and file size.</source>
        <translation>Abra sus pesos en su lugar (la carpeta de safetensors o un archivo GGUF), o escriba sus parámetros y el tamaño del archivo.</translation>
    </message>
    <message>
        <source>The most cards that this platform holds: %1.</source>
        <translation>Máximo de tarjetas que admite esta plataforma: %1.</translation>
    </message>
    <message>
        <source>No NVLink or Infinity Fabric joins these cards.</source>
        <translation>Estas tarjetas no se unen con NVLink ni con Infinity Fabric.</translation>
    </message>
    <message>
        <source>llama.cpp and Ollama load GGUF, MLX its own files, and vLLM and SGLang AWQ, GPTQ and FP8.</source>
        <translation>llama.cpp y Ollama cargan GGUF; MLX, sus propios archivos; y vLLM y SGLang, AWQ, GPTQ y FP8.</translation>
    </message>
    <message>
        <source>MLX needs Apple silicon. vLLM and SGLang need an NVIDIA or AMD GPU, and vLLM also runs on Arc Pro.</source>
        <translation>MLX necesita Apple silicon. vLLM y SGLang necesitan una GPU NVIDIA o AMD, y vLLM también funciona en Arc Pro.</translation>
    </message>
    <message>
        <source>vLLM and SGLang need a recent GPU: NVIDIA from Turing (compute capability 7.5) on, or AMD&apos;s RDNA 3 or CDNA. vLLM also runs on Arc Pro.</source>
        <translation>vLLM y SGLang necesitan una GPU reciente: NVIDIA desde Turing (capacidad de cómputo 7.5), o RDNA 3 o CDNA de AMD. vLLM también funciona en Arc Pro.</translation>
    </message>
    <message>
        <source>The back end must be one that both the runtime and every device have.</source>
        <translation>El backend debe ser uno que admitan tanto el motor como todos los dispositivos.</translation>
    </message>
    <message>
        <source>vLLM and SGLang keep an f16 or fp8 cache; the other runtimes keep f16, q8_0 or q4_0.</source>
        <translation>vLLM y SGLang usan una caché f16 o fp8; los demás motores, f16, q8_0 o q4_0.</translation>
    </message>
    <message>
        <source>A quantised cache needs flash attention.</source>
        <translation>Una caché cuantizada necesita Flash Attention.</translation>
    </message>
    <message>
        <source>MLX cannot quantise the cache of a model with sliding layers.</source>
        <translation>MLX no puede cuantizar la caché de un modelo con capas de ventana deslizante.</translation>
    </message>
    <message>
        <source>Ollama has no tensor split.</source>
        <translation>Ollama no tiene reparto por tensores.</translation>
    </message>
    <message>
        <source>A tensor split needs the model&apos;s %1 attention heads, and its key heads, to divide among the %2 cards.</source>
        <translation>El reparto por tensores exige que las %1 cabezas de atención del modelo, y sus cabezas de clave, se dividan por igual entre las %2 tarjetas.</translation>
    </message>
    <message>
        <source>Only llama.cpp and Ollama run part of a model on the CPU.</source>
        <translation>Solo llama.cpp y Ollama ejecutan parte de un modelo en la CPU.</translation>
    </message>
    <message>
        <source>Ollama has no setting for expert layers; it moves them by itself.</source>
        <translation>Ollama no tiene ajuste para las capas MoE; las mueve por su cuenta.</translation>
    </message>
    <message>
        <source>Only a mixture of experts has expert layers.</source>
        <translation>Solo una mezcla de expertos tiene capas MoE.</translation>
    </message>
    <message>
        <source>The runtime refuses to start unless its share of the memory is free, but only %1 is free.</source>
        <translation>El motor no arranca si su fracción de la memoria no está libre, y solo hay %1 libre.</translation>
    </message>
    <message>
        <source>The context must hold the turn: what is cached, the prompt and the reply come to %1 tokens.</source>
        <translation>El turno debe caber en el contexto: lo que hay en caché, el prompt y la respuesta suman %1 tokens.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 núcleos</translation>
    </message>
    <message>
        <source>%1 of %2 tokens of context in use</source>
        <translation>%1 de %2 tokens de contexto en uso</translation>
    </message>
    <message>
        <source>split by tensors</source>
        <translation>reparto por tensores</translation>
    </message>
    <message>
        <source>%1 is now: %2.</source>
        <translation>Nuevo valor de %1: %2.</translation>
    </message>
    <message>
        <source>Put your own file or repository in place of MODEL.</source>
        <translation>Sustituya MODEL por su archivo o repositorio.</translation>
    </message>
    <message>
        <source>Quit any running Ollama first: it reads these settings only as it starts.</source>
        <translation>Cierre antes Ollama si está en marcha: solo lee estos ajustes al iniciarse.</translation>
    </message>
    <message>
        <source>On Windows, run this inside WSL.</source>
        <translation>En Windows, ejecútelo dentro de WSL.</translation>
    </message>
    <message>
        <source>-ts lists the largest card first; check that llama-server --list-devices does too.</source>
        <translation>-ts pone primero la tarjeta más grande; compruebe que llama-server --list-devices también lo hace.</translation>
    </message>
    <message>
        <source>This runtime loads vision if the model has it, so use a text-only copy of the model.</source>
        <translation>Este motor carga la visión si el modelo la tiene, así que use una versión de solo texto.</translation>
    </message>
    <message>
        <source>This starts one machine; joining several takes the runtime&apos;s cluster set-up.</source>
        <translation>Esto inicia un solo equipo; para unir varios hace falta la configuración de clúster del motor.</translation>
    </message>
    <message>
        <source>A turn reads %1 tokens at %2 and writes %3, with about %4 in the cache.</source>
        <translation>Un turno lee %1 tokens a %2 y escribe %3, con unos %4 en la caché.</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>turno %1</translation>
    </message>
    <message>
        <source>The context is enlarged to %1 tokens, to hold the prompt.</source>
        <translation>El contexto se amplía a %1 tokens para que quepa el prompt.</translation>
    </message>
    <message>
        <source>Ollama serves this model to one user at a time, so the others wait.</source>
        <translation>Ollama sirve este modelo a un solo usuario a la vez, así que los demás esperan.</translation>
    </message>
    <message>
        <source>That system does not run on this machine, so %1 is assumed.</source>
        <translation>Ese sistema no funciona en este equipo, así que se supone %1.</translation>
    </message>
    <message>
        <source>It is slower than the %1 tokens/s that the job wants.</source>
        <translation>No alcanza los %1 tokens/s que pide la tarea.</translation>
    </message>
    <message>
        <source>The nearest set-up that runs is shown.</source>
        <translation>Se muestra la configuración más parecida que funciona.</translation>
    </message>
    <message>
        <source>Ollama passes over these integrated graphics and uses the CPU, unless another back end is chosen.</source>
        <translation>Ollama ignora estos gráficos integrados y usa la CPU, salvo que se elija otro backend.</translation>
    </message>
    <message>
        <source>The chosen runs are faster than this machine&apos;s ceiling, so they give no fitted speed. Say in Measurements what they were measured on.</source>
        <translation>Las pruebas elegidas superan el techo de este equipo, así que no dan una velocidad ajustada. Indique en Mediciones en qué se midieron.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>No hace falta</translation>
    </message>
    <message>
        <source>Model or name of the run</source>
        <translation>Modelo o nombre de la prueba</translation>
    </message>
    <message>
        <source>Tokens/s for each user</source>
        <translation>Tokens/s por usuario</translation>
    </message>
    <message>
        <source>Tokens/s over all users</source>
        <translation>Tokens/s entre todos</translation>
    </message>
    <message>
        <source>Prompt tokens/s</source>
        <translation>Tokens/s del prompt</translation>
    </message>
    <message>
        <source>Time per token</source>
        <translation>Tiempo por token</translation>
    </message>
    <message>
        <source>Time to generate the reply</source>
        <translation>Tiempo de generar la respuesta</translation>
    </message>
    <message>
        <source>Size read per token</source>
        <translation>Tamaño leído por token</translation>
    </message>
    <message>
        <source>Test, such as tg128</source>
        <translation>Prueba, como tg128</translation>
    </message>
    <message>
        <source>Context in use</source>
        <translation>Contexto en uso</translation>
    </message>
    <message>
        <source>Tokens in the prompt</source>
        <translation>Tokens del prompt</translation>
    </message>
    <message>
        <source>Tokens generated</source>
        <translation>Tokens generados</translation>
    </message>
    <message>
        <source>Share of drafts accepted</source>
        <translation>Fracción de borradores aceptados</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Hilos</translation>
    </message>
    <message>
        <source>Context allocated</source>
        <translation>Contexto reservado</translation>
    </message>
    <message>
        <source>Drafter</source>
        <translation>Modelo borrador</translation>
    </message>
    <message>
        <source>Tokens drafted</source>
        <translation>Tokens de borrador</translation>
    </message>
    <message>
        <source>Another setting</source>
        <translation>Otro ajuste</translation>
    </message>
    <message>
        <source>No column of this table is known to be a speed or a time.</source>
        <translation>Ninguna columna de esta tabla se reconoce como velocidad o tiempo.</translation>
    </message>
    <message>
        <source>The columns %1 seem to mean the same.</source>
        <translation>Las columnas %1 parecen significar lo mismo.</translation>
    </message>
    <message>
        <source>The column %1 has no unit.</source>
        <translation>La columna %1 no tiene unidad.</translation>
    </message>
    <message>
        <source>The time in %1 needs a column of tokens generated.</source>
        <translation>El tiempo de %1 necesita una columna de tokens generados.</translation>
    </message>
    <message>
        <source>The column “%1” was taken as: %2.</source>
        <translation>La columna «%1» se interpretó como: %2.</translation>
    </message>
    <message>
        <source>access was denied</source>
        <translation>acceso denegado</translation>
    </message>
    <message>
        <source>Fitted line and rows</source>
        <translation>Recta ajustada y filas</translation>
    </message>
    <message>
        <source>It does not run</source>
        <translation>No funciona</translation>
    </message>
    <message>
        <source>The rows below do not apply.</source>
        <translation>Las filas de abajo no son aplicables.</translation>
    </message>
    <message>
        <source>tokens/s each</source>
        <translation>tokens/s cada uno</translation>
    </message>
    <message>
        <source>tokens/s expected</source>
        <translation>tokens/s esperados</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 en total</translation>
    </message>
    <message>
        <source>likely %1</source>
        <translation>probable: %1</translation>
    </message>
    <message>
        <source>to first token</source>
        <translation>al primer token</translation>
    </message>
    <message>
        <source>for a turn</source>
        <translation>por turno</translation>
    </message>
    <message>
        <source>Make it fit first.</source>
        <translation>Primero haga que quepa.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>En la GPU</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>En la CPU</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>* spills into system RAM; – does not fit, or the context is too long for the model.</source>
        <translation>* desborda a la RAM del sistema; – no cabe, o el contexto es demasiado largo para el modelo.</translation>
    </message>
    <message>
        <source>Tokens in the cache</source>
        <translation>Tokens en la caché</translation>
    </message>
    <message>
        <source>Such a model stops fitting</source>
        <translation>Un modelo así deja de caber</translation>
    </message>
    <message>
        <source>Such a model starts to spill</source>
        <translation>Un modelo así empieza a desbordar</translation>
    </message>
    <message>
        <source>Runs in the rows shown: %1.</source>
        <translation>Pruebas en las filas mostradas: %1.</translation>
    </message>
    <message>
        <source>Columns of the table</source>
        <translation>Columnas de la tabla</translation>
    </message>
    <message>
        <source>Say what each column is. Tables with the same headings will be read this way from now on.</source>
        <translation>Indique qué es cada columna. Las tablas con los mismos encabezados se leerán así a partir de ahora.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Primeras filas</translation>
    </message>
    <message>
        <source>Leave this table out</source>
        <translation>Omitir esta tabla</translation>
    </message>
    <message>
        <source>Show a table&apos;s columns first</source>
        <translation>Mostrar antes las columnas</translation>
    </message>
    <message>
        <source>Other runs: %1…</source>
        <translation>Otras pruebas: %1…</translation>
    </message>
    <message>
        <source>Prompt, batch and speculative runs are kept with the set, but do not lie on its line. A batch&apos;s speed is the total over its users.</source>
        <translation>Las pruebas de prompt, por lotes y especulativas se guardan con la serie, pero no caen en su recta. La velocidad de un lote es el total de sus usuarios.</translation>
    </message>
    <message>
        <source>Prompt, batch and speculative runs kept beside them: %1.</source>
        <translation>Pruebas de prompt, por lotes y especulativas guardadas junto a ellas: %1.</translation>
    </message>
    <message>
        <source>Sets made, one for each student or device: %1.</source>
        <translation>Series creadas, una por estudiante o dispositivo: %1.</translation>
    </message>
    <message>
        <source>Detect its parts…</source>
        <translation>Detectar sus piezas…</translation>
    </message>
    <message>
        <source>Cards, or one chip</source>
        <translation>Tarjetas o un chip</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>May Tokenline connect to %1?</source>
        <translation>¿Puede Tokenline conectarse a %1?</translation>
    </message>
    <message>
        <source>It fetches the list of the model&apos;s files and their headers, usually a few megabytes, and never the weights. It sends the model&apos;s name, and your Hugging Face token if you have set one. It connects only when you look up a model.</source>
        <translation>Obtiene la lista de archivos del modelo y sus cabeceras, normalmente unos pocos megabytes, y nunca los pesos. Envía el nombre del modelo y su token de Hugging Face, si ha configurado uno. Solo se conecta cuando usted busca un modelo.</translation>
    </message>
    <message>
        <source>Paste the model&apos;s name or the address of its page.</source>
        <translation>Pegue el nombre del modelo o la dirección de su página.</translation>
    </message>
    <message>
        <source>%1 does not have the one that you named. Choose another.</source>
        <translation>%1 no tiene el que ha indicado. Elija otro.</translation>
    </message>
    <message>
        <source>Choose from %1. Only the headers are read.</source>
        <translation>Elija uno de %1. Solo se leen las cabeceras.</translation>
    </message>
    <message>
        <source>Reading the headers of %1…</source>
        <translation>Leyendo las cabeceras de %1…</translation>
    </message>
    <message>
        <source>Look up on Hugging Face…</source>
        <translation>Buscar en Hugging Face…</translation>
    </message>
    <message>
        <source>Look up %1</source>
        <translation>Buscar %1</translation>
    </message>
    <message>
        <source>Listing the files of %1…</source>
        <translation>Listando los archivos de %1…</translation>
    </message>
    <message>
        <source>One channel</source>
        <translation>Un canal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 canales</translation>
    </message>
    <message>
        <source>Add a different card</source>
        <translation>Añadir otra distinta</translation>
    </message>
    <message>
        <source>This is my machine</source>
        <translation>Este es mi equipo</translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translation>Canales de memoria</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>El habitual</translation>
    </message>
    <message>
        <source>The computer around the cards</source>
        <translation>El equipo que aloja las tarjetas</translation>
    </message>
    <message>
        <source>My machine</source>
        <translation>Mi equipo</translation>
    </message>
    <message>
        <source>Other machine</source>
        <translation>Otro equipo</translation>
    </message>
    <message>
        <source>RAM at %1</source>
        <translation>RAM a %1</translation>
    </message>
    <message>
        <source>Check what was found. The kind of RAM cannot be detected, so choose it.</source>
        <translation>Revise lo detectado. El tipo de RAM no se puede detectar, así que elíjalo.</translation>
    </message>
    <message>
        <source>No graphics card was found here, so describe your machine.</source>
        <translation>No se encontró ninguna tarjeta gráfica, así que describa su equipo.</translation>
    </message>
    <message>
        <source>“%1” is not in the catalogue.</source>
        <translation>«%1» no está en el catálogo.</translation>
    </message>
    <message>
        <source>Several presets match “%1”.</source>
        <translation>Varios preajustes coinciden con «%1».</translation>
    </message>
    <message>
        <source>It is kept as a preset. Blank figures are the device&apos;s own.</source>
        <translation>Se guarda como preajuste. Los valores en blanco son los del dispositivo.</translation>
    </message>
    <message>
        <source>Any PC</source>
        <translation>Cualquier PC</translation>
    </message>
    <message>
        <source>%1 (the document&apos;s)</source>
        <translation>%1 (del documento)</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1 (suyo)</translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash, so save it soon. %1</source>
        <translation>El trabajo sin guardar no está a salvo de un cierre inesperado, así que guárdelo pronto. %1</translation>
    </message>
    <message>
        <source>This document was saved with an expected speed of %1. This version gives %2.</source>
        <translation>Este documento se guardó con una velocidad esperada de %1. Esta versión da %2.</translation>
    </message>
    <message>
        <source>Your latest runs, presets or prices could not be kept for next time. %1</source>
        <translation>No se pudieron guardar sus últimas pruebas, preajustes o precios para la próxima vez. %1</translation>
    </message>
    <message>
        <source>This document has its own version of %1. It uses that one, which is marked as the document&apos;s. Yours is unchanged, and shown beside it.</source>
        <translation>Este documento tiene su propia versión de %1. Usa esa, marcada como del documento. La suya no cambia y se muestra al lado.</translation>
    </message>
    <message>
        <source>The document no longer uses %1, so those runs have moved to your own sets.</source>
        <translation>El documento ya no usa %1, así que esas pruebas han pasado a sus propias series.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>The sliders show the largest card, and set every card.</source>
        <translation>Los controles muestran la tarjeta más grande y ajustan todas.</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>cambios: %1</translation>
    </message>
    <message>
        <source>Runtime settings</source>
        <translation>Ajustes del motor</translation>
    </message>
    <message>
        <source>Prompt, reply and users</source>
        <translation>Prompt, respuesta y usuarios</translation>
    </message>
    <message>
        <source>Cards, CPU and RAM</source>
        <translation>Tarjetas, CPU y RAM</translation>
    </message>
    <message>
        <source>Exact sizes</source>
        <translation>Tamaños exactos</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Edit the machine…</source>
        <translation>Editar el equipo…</translation>
    </message>
    <message>
        <source>Save them elsewhere, as a document, before quitting?</source>
        <translation>¿Guardarlos en otro lugar, como documento, antes de salir?</translation>
    </message>
    <message>
        <source>Hugging Face is out of reach, so the kept preset %1 is used.</source>
        <translation>No se puede acceder a Hugging Face, así que se usa el preajuste guardado %1.</translation>
    </message>
    <message>
        <source>It does not generate text, so there is nothing to time.</source>
        <translation>No genera texto, así que no hay nada que medir.</translation>
    </message>
    <message>
        <source>Search complete machines, including your own.</source>
        <translation>Buscar equipos completos, incluidos los suyos.</translation>
    </message>
    <message>
        <source>Hugging Face has had too many requests from you. Try again in %1.</source>
        <translation>Hugging Face ha recibido demasiadas solicitudes. Reinténtelo en %1.</translation>
    </message>
    <message>
        <source>Hugging Face has had too many requests from you. Try again in a few minutes.</source>
        <translation>Hugging Face ha recibido demasiadas solicitudes. Reinténtelo en unos minutos.</translation>
    </message>
    <message>
        <source>The first run is at %1, at a size of %2.</source>
        <translation>La primera es de %1, con un tamaño de %2.</translation>
    </message>
    <message>
        <source>The first run is at %1, with no size.</source>
        <translation>La primera es de %1, sin tamaño.</translation>
    </message>
    <message>
        <source>Another Tokenline also changed %1. Both versions are kept, and will appear at the next start.</source>
        <translation>Otro Tokenline también cambió %1. Se conservan ambas versiones, que aparecerán a partir del próximo inicio.</translation>
    </message>
    <message>
        <source>At launch</source>
        <translation>Al salir</translation>
    </message>
    <message>
        <source>The published runs that are nearest to a set-up.</source>
        <translation>Las pruebas publicadas más parecidas a una configuración.</translation>
    </message>
    <message>
        <source>List every option under the picks.</source>
        <translation>Listar todas las opciones bajo las recomendaciones.</translation>
    </message>
    <message>
        <source>List the prices, or import a table of your own.</source>
        <translation>Listar los precios o importar una tabla propia.</translation>
    </message>
    <message>
        <source>The dates of the catalogues, prices and scores, after loading a newer file.</source>
        <translation>Las fechas de los catálogos, precios y puntuaciones, tras cargar un archivo más reciente.</translation>
    </message>
    <message>
        <source>Write the data in use to this file.</source>
        <translation>Escribir los datos en uso en este archivo.</translation>
    </message>
    <message>
        <source>%1 times the throughput</source>
        <translation>%1 veces el rendimiento total</translation>
    </message>
    <message>
        <source>%1 times as quick a turn</source>
        <translation>%1 veces la velocidad por turno</translation>
    </message>
    <message>
        <source>It reaches %1 tokens/s only in few bits, which costs some ability.</source>
        <translation>Solo alcanza %1 tokens/s con pocos bits, lo que le resta algo de capacidad.</translation>
    </message>
    <message>
        <source>Nothing else runs it noticeably quicker.</source>
        <translation>Nada más lo ejecuta notablemente más rápido.</translation>
    </message>
    <message>
        <source>The model in the most bits worth having at %1 tokens/s.</source>
        <translation>El modelo con el máximo de bits que merece la pena a %1 tokens/s.</translation>
    </message>
    <message>
        <source>No abler model reaches %1 tokens/s here.</source>
        <translation>Ningún modelo más capaz alcanza aquí %1 tokens/s.</translation>
    </message>
    <message>
        <source>No abler model reaches %1 tokens/s within the budget.</source>
        <translation>Ningún modelo más capaz alcanza %1 tokens/s dentro del presupuesto.</translation>
    </message>
    <message>
        <source>The most speed for the budget: %1.</source>
        <translation>La mayor velocidad para el presupuesto: %1.</translation>
    </message>
    <message>
        <source>The quickest within the budget.</source>
        <translation>Lo más rápido dentro del presupuesto.</translation>
    </message>
    <message>
        <source>Nothing that is able enough is noticeably quicker.</source>
        <translation>Nada con capacidad suficiente es notablemente más rápido.</translation>
    </message>
    <message>
        <source>The same model, with %1.</source>
        <translation>El mismo modelo, con %1.</translation>
    </message>
    <message>
        <source>%1, in the same tier.</source>
        <translation>%1, en el mismo nivel.</translation>
    </message>
    <message>
        <source>%1, in a lower tier.</source>
        <translation>%1, en un nivel inferior.</translation>
    </message>
    <message>
        <source>Nothing cheaper runs it at %1 tokens/s.</source>
        <translation>Nada más barato lo ejecuta a %1 tokens/s.</translation>
    </message>
    <message>
        <source>Nothing cheaper runs a model in the tier “%1” or above at %2 tokens/s.</source>
        <translation>Nada más barato ejecuta un modelo del nivel «%1» o superior a %2 tokens/s.</translation>
    </message>
    <message>
        <source>The least that makes this machine do the job.</source>
        <translation>Lo mínimo para que este equipo cumpla la tarea.</translation>
    </message>
    <message>
        <source>The most for the money: an abler model than today&apos;s, though a slower one.</source>
        <translation>Lo que más rinde por su precio: un modelo más capaz que el actual, aunque más lento.</translation>
    </message>
    <message>
        <source>The most for the money: an abler model than today&apos;s.</source>
        <translation>Lo que más rinde por su precio: un modelo más capaz que el actual.</translation>
    </message>
    <message>
        <source>The most for the money: %1.</source>
        <translation>Lo que más rinde por su precio: %1.</translation>
    </message>
    <message>
        <source>More RAM gains nothing.</source>
        <translation>Más RAM no aporta nada.</translation>
    </message>
    <message>
        <source>Faster RAM gains nothing.</source>
        <translation>Una RAM más rápida no aporta nada.</translation>
    </message>
    <message>
        <source>Another board and CPU gain nothing.</source>
        <translation>Otra placa y otra CPU no aportan nada.</translation>
    </message>
    <message>
        <source>No added card within the budget gains anything.</source>
        <translation>Ninguna tarjeta adicional dentro del presupuesto aporta nada.</translation>
    </message>
    <message>
        <source>No swap of the card within the budget gains anything.</source>
        <translation>Ningún cambio de tarjeta dentro del presupuesto aporta nada.</translation>
    </message>
    <message>
        <source>No new machine within the budget does better.</source>
        <translation>Ningún equipo nuevo dentro del presupuesto lo hace mejor.</translation>
    </message>
    <message>
        <source>No model has everything that you ask of it.</source>
        <translation>Ningún modelo tiene todo lo que pide.</translation>
    </message>
    <message>
        <source>The budget is the limit: nothing costs so little.</source>
        <translation>El límite es el presupuesto: nada cuesta tan poco.</translation>
    </message>
    <message>
        <source>Memory is the limit: the model and its context do not fit this machine.</source>
        <translation>El límite es la memoria: el modelo y su contexto no caben en este equipo.</translation>
    </message>
    <message>
        <source>Memory is the limit: nothing within the budget holds the model and its context.</source>
        <translation>El límite es la memoria: el modelo y su contexto no caben en nada dentro del presupuesto.</translation>
    </message>
    <message>
        <source>Speed is the limit: what fits this machine stays below %1 tokens/s.</source>
        <translation>El límite es la velocidad: lo que cabe en este equipo no llega a %1 tokens/s.</translation>
    </message>
    <message>
        <source>Speed is the limit: what the budget buys stays below %1 tokens/s.</source>
        <translation>El límite es la velocidad: lo que permite el presupuesto no llega a %1 tokens/s.</translation>
    </message>
    <message>
        <source>Today, at its best: %1 at %2, and %3 for a turn. Gains are counted from there.</source>
        <translation>Hoy, en el mejor caso: %1 a %2, y %3 por turno. Las mejoras se cuentan desde ahí.</translation>
    </message>
    <message>
        <source>Today, this machine does not do the job.</source>
        <translation>Hoy, este equipo no cumple la tarea.</translation>
    </message>
    <message>
        <source>Keep your money: the cheapest upgrade that gains anything costs %1.</source>
        <translation>Guarde su dinero: la mejora más barata que aporta algo cuesta %1.</translation>
    </message>
    <message>
        <source>%1 for each user (%2), and %3 in all.</source>
        <translation>%1 por usuario (%2), y %3 en total.</translation>
    </message>
    <message>
        <source>%1 (%2), and %3 for a turn.</source>
        <translation>%1 (%2), y %3 por turno.</translation>
    </message>
    <message>
        <source>Best answers</source>
        <translation>Mejores respuestas</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Más barato</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>Alternativa</translation>
    </message>
    <message>
        <source>Best value</source>
        <translation>Más rentable</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>The next ablest model that reaches %1 tokens/s here.</source>
        <translation>El siguiente modelo más capaz que alcanza aquí %1 tokens/s.</translation>
    </message>
    <message>
        <source>It answers without thinking first.</source>
        <translation>Responde sin razonar antes.</translation>
    </message>
    <message>
        <source>The prompt takes %1 to read.</source>
        <translation>Leer el prompt lleva %1.</translation>
    </message>
    <message>
        <source>No runs confirm this device.</source>
        <translation>Ninguna prueba confirma este dispositivo.</translation>
    </message>
    <message>
        <source>Its price is old, so check it.</source>
        <translation>Su precio es antiguo; compruébelo.</translation>
    </message>
    <message>
        <source>Running it in 4 bits at this speed takes %1.</source>
        <translation>Ejecutarlo en 4 bits a esta velocidad cuesta %1.</translation>
    </message>
    <message>
        <source>A model in the tier “%1” at this speed takes %2.</source>
        <translation>Un modelo del nivel «%1» a esta velocidad requiere %2.</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>Subir el presupuesto a %1</translation>
    </message>
    <message>
        <source>Accept %1 tokens/s</source>
        <translation>Aceptar %1 tokens/s</translation>
    </message>
    <message>
        <source>Lower the number of users to %1</source>
        <translation>Reducir los usuarios a %1</translation>
    </message>
    <message>
        <source>Shorten the context to %1</source>
        <translation>Acortar el contexto a %1</translation>
    </message>
    <message>
        <source>Consider any vendor</source>
        <translation>Incluir todo fabricante</translation>
    </message>
    <message>
        <source>Consider: %1</source>
        <translation>Incluir: %1</translation>
    </message>
    <message>
        <source>Do without: %1</source>
        <translation>Prescindir de: %1</translation>
    </message>
    <message>
        <source>%1 of context with %2 in use. A turn reads %3 and writes %4.</source>
        <translation>%1 de contexto con %2 en uso. Un turno lee %3 y escribe %4.</translation>
    </message>
    <message>
        <source>It is dated %1, which is older than what is in use (%2).</source>
        <translation>Su fecha es %1, anterior a la de los datos en uso (%2).</translation>
    </message>
    <message>
        <source>partly in RAM</source>
        <translation>parte en RAM</translation>
    </message>
    <message>
        <source>speed %1</source>
        <translation>velocidad %1</translation>
    </message>
    <message>
        <source>Adjusted by your runs (%1) in %2: %3.</source>
        <translation>Ajustado con sus pruebas (%1) de %2: %3.</translation>
    </message>
    <message>
        <source>The most alike is %1.</source>
        <translation>La más parecida es %1.</translation>
    </message>
    <message>
        <source>Your runs that are too fast to be true (%1) do not count.</source>
        <translation>Sus pruebas demasiado rápidas para ser ciertas (%1) no cuentan.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>These are the nearest of a small sample of the published runs. Speeds are tokens/s over all users. Expected is for each run&apos;s own set-up, and the calibration has seen these runs.</source>
        <translation>Son las más parecidas de una pequeña muestra de las pruebas publicadas. Las velocidades son tokens/s entre todos los usuarios. «Esperada» corresponde a la configuración de cada prueba, y la calibración ya ha visto estas pruebas.</translation>
    </message>
    <message>
        <source>Learn from the runs in this file too.</source>
        <translation>Aprender también de las pruebas de este archivo.</translation>
    </message>
    <message>
        <source>What guesses tokens ahead: none, mtp, eagle, dflash or a smaller model.</source>
        <translation>Lo que adivina tokens por adelantado: none, mtp, eagle, dflash o un modelo más pequeño.</translation>
    </message>
    <message>
        <source>Draft length</source>
        <translation>Long. de borrador</translation>
    </message>
    <message>
        <source>The tokens that are guessed at each step.</source>
        <translation>Los tokens que se adivinan en cada paso.</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>Aceptación</translation>
    </message>
    <message>
        <source>Accepted over drafted tokens, from 0 to 1.</source>
        <translation>Tokens aceptados entre tokens propuestos, de 0 a 1.</translation>
    </message>
    <message>
        <source>Kind of text</source>
        <translation>Tipo de texto</translation>
    </message>
    <message>
        <source>Code is easier to guess than prose. This decides the acceptance, unless you type one.</source>
        <translation>El código es más fácil de adivinar que la prosa. Fija la aceptación si está en blanco.</translation>
    </message>
    <message>
        <source>Learn from my runs</source>
        <translation>Aprender de mis pruebas</translation>
    </message>
    <message>
        <source>Whether your own runs on a machine adjust its speeds.</source>
        <translation>Si sus propias pruebas en un equipo ajustan sus velocidades.</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>A reply that is thought out first is counted as three times as long.</source>
        <translation>Una respuesta razonada antes cuenta como el triple de larga.</translation>
    </message>
    <message>
        <source>The most to spend in all, such as 4000 or 4000 EUR.</source>
        <translation>El gasto máximo total, como 4000 o 4000 EUR.</translation>
    </message>
    <message>
        <source>Of the budget and of every price, such as EUR.</source>
        <translation>La del presupuesto y de todos los precios, como EUR.</translation>
    </message>
    <message>
        <source>The price of the computer around cards. Blank is the cheapest that holds them, and 0 one that you have.</source>
        <translation>El precio del equipo que aloja las tarjetas. En blanco es el más barato que las admite, y 0, uno que ya tiene.</translation>
    </message>
    <message>
        <source>To the US dollar</source>
        <translation>Por dólar de EE. UU.</translation>
    </message>
    <message>
        <source>The exchange rate, in place of the dated one. Raise it to allow for tax.</source>
        <translation>El tipo de cambio, en lugar del registrado. Súbalo para incluir impuestos.</translation>
    </message>
    <message>
        <source>Used parts</source>
        <translation>Piezas usadas</translation>
    </message>
    <message>
        <source>Takes the used price wherever that is the lower.</source>
        <translation>Toma el precio de segunda mano cuando es menor.</translation>
    </message>
    <message>
        <source>What to buy, what to run on a machine, or what to upgrade.</source>
        <translation>Qué comprar, qué ejecutar en un equipo o qué mejorar.</translation>
    </message>
    <message>
        <source>Keep the model</source>
        <translation>Mantener el modelo</translation>
    </message>
    <message>
        <source>Advises for the chosen model, in place of the best that will run.</source>
        <translation>Aconseja para el modelo elegido, en lugar del mejor que funcione.</translation>
    </message>
    <message>
        <source>Able enough</source>
        <translation>Nivel mínimo</translation>
    </message>
    <message>
        <source>The least tier for the fastest and the cheapest pick, from 1 (top) to 5.</source>
        <translation>El nivel mínimo de la recomendación más rápida y de la más barata, de 1 (máximo) a 5.</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>Portátiles</translation>
    </message>
    <message>
        <source>Considers laptops too.</source>
        <translation>Incluye también portátiles.</translation>
    </message>
    <message>
        <source>Server cards; three or more cards</source>
        <translation>Tarjetas de servidor; tres o más</translation>
    </message>
    <message>
        <source>Considers data-centre cards, and up to eight cards.</source>
        <translation>Incluye tarjetas de centro de datos y hasta ocho tarjetas.</translation>
    </message>
    <message>
        <source>Reads images</source>
        <translation>Lee imágenes</translation>
    </message>
    <message>
        <source>Only models with vision, which is then loaded.</source>
        <translation>Solo modelos con visión, que entonces se carga.</translation>
    </message>
    <message>
        <source>Calls tools</source>
        <translation>Usa herramientas</translation>
    </message>
    <message>
        <source>Only models that are known to call tools, as a coding agent always needs.</source>
        <translation>Solo modelos que se sabe que usan herramientas, algo que un agente de código siempre necesita.</translation>
    </message>
    <message>
        <source>Open licence</source>
        <translation>Licencia abierta</translation>
    </message>
    <message>
        <source>Only models that are known to be under Apache 2.0, MIT or OpenMDW.</source>
        <translation>Solo modelos que se sabe que tienen licencia Apache 2.0, MIT u OpenMDW.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mixto</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Prose</source>
        <translation>Prosa</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Every machine</source>
        <translation>Todos los equipos</translation>
    </message>
    <message>
        <source>Every model</source>
        <translation>Todos los modelos</translation>
    </message>
    <message>
        <source>What should I run?</source>
        <translation>¿Qué ejecuto?</translation>
    </message>
    <message>
        <source>What should I upgrade?</source>
        <translation>¿Qué mejoro?</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>a tier of models</comment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Strong</source>
        <comment>a tier of models</comment>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a tier of models</comment>
        <translation>Bueno</translation>
    </message>
    <message>
        <source>Basic</source>
        <comment>a tier of models</comment>
        <translation>Básico</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>a tier of models</comment>
        <translation>Débil</translation>
    </message>
    <message>
        <source>Drafting</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>No PC holds it</source>
        <translation>No cabe en ningún PC</translation>
    </message>
    <message>
        <source>This model has draft heads. With them (MTP), about %1 is expected on code.</source>
        <translation>Este modelo tiene cabezas de borrador. Con ellas (MTP), se esperan unos %1 en código.</translation>
    </message>
    <message>
        <source>Nothing with a price holds it at that speed under these filters.</source>
        <translation>Con estos filtros, nada que tenga precio lo aloja a esa velocidad.</translation>
    </message>
    <message>
        <source>The cheapest that hold it: %1.</source>
        <translation>Los más baratos en los que cabe: %1.</translation>
    </message>
    <message>
        <source>Plausible with MTP</source>
        <translation>Plausible con MTP</translation>
    </message>
    <message>
        <source>%1 (used)</source>
        <translation>%1 (usado)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Does the job</source>
        <translation>Cumple la tarea</translation>
    </message>
    <message>
        <source>%1× as quick</source>
        <translation>%1× de velocidad</translation>
    </message>
    <message>
        <source>Abler, but slower</source>
        <translation>Más capaz, pero más lento</translation>
    </message>
    <message>
        <source>Abler, %1</source>
        <translation>Más capaz, %1</translation>
    </message>
    <message>
        <source>Abler</source>
        <translation>Más capaz</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Cada uno</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Mejora</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>%1, and RAM to %2</source>
        <translation>%1, y RAM a %2</translation>
    </message>
    <message>
        <source>Only change settings</source>
        <translation>Solo cambiar ajustes</translation>
    </message>
    <message>
        <source>More RAM: %1 in all</source>
        <translation>Más RAM: %1 en total</translation>
    </message>
    <message>
        <source>Faster RAM: %1 of %2</source>
        <translation>RAM más rápida: %1 de %2</translation>
    </message>
    <message>
        <source>Move the cards to: %1</source>
        <translation>Pasar las tarjetas a: %1</translation>
    </message>
    <message>
        <source>Add a card: %1</source>
        <translation>Añadir tarjeta: %1</translation>
    </message>
    <message>
        <source>Swap for %1</source>
        <translation>Cambiar por %1</translation>
    </message>
    <message>
        <source>PC with %1</source>
        <translation>PC con %1</translation>
    </message>
    <message>
        <source>thinking</source>
        <translation>razonamiento</translation>
    </message>
    <message>
        <source>layers in RAM</source>
        <translation>capas en RAM</translation>
    </message>
    <message>
        <source>experts in RAM</source>
        <translation>expertos en RAM</translation>
    </message>
    <message>
        <source>memory limit raised</source>
        <translation>límite de memoria ampliado</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Sin evaluar</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>a tier that is a guess</comment>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>This model is not among those that are rated, so it has no tier.</source>
        <translation>Este modelo no está entre los evaluados, así que no tiene nivel.</translation>
    </message>
    <message>
        <source>For code, %1 is in tier %2 of %3: %4.</source>
        <translation>Para código, %1 está en el nivel %2 de %3: %4.</translation>
    </message>
    <message>
        <source>For general use, %1 is in tier %2 of %3: %4.</source>
        <translation>Para uso general, %1 está en el nivel %2 de %3: %4.</translation>
    </message>
    <message>
        <source>It has no published scores, so that is a guess from its size and date.</source>
        <translation>No tiene puntuaciones publicadas, así que es una suposición basada en su tamaño y fecha.</translation>
    </message>
    <message>
        <source>It has few published scores, so that rests mostly on its size and date.</source>
        <translation>Tiene pocas puntuaciones publicadas, así que se basa sobre todo en su tamaño y fecha.</translation>
    </message>
    <message>
        <source>Its quantisation is taken to cost %1 of a tier.</source>
        <translation>Se supone que su cuantización le cuesta el %1 de un nivel.</translation>
    </message>
    <message>
        <source>It earns this by thinking, so its replies are counted as %1 times as long.</source>
        <translation>Lo logra razonando, así que sus respuestas cuentan como %1 veces más largas.</translation>
    </message>
    <message>
        <source>Licence: %1.</source>
        <translation>Licencia: %1.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocida</translation>
    </message>
    <message>
        <source>Scores are mostly the makers&apos; own. These are from: %1.</source>
        <translation>Las puntuaciones son en su mayoría de los propios creadores. Estas proceden de: %1.</translation>
    </message>
    <message>
        <source>Tiers are fitted to data from %1.</source>
        <translation>Los niveles se ajustan a datos de %1.</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>used</source>
        <translation>usado</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>estimado</translation>
    </message>
    <message>
        <source>old</source>
        <translation>antiguo</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>a month, in Qt&apos;s date format</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>escrito</translation>
    </message>
    <message>
        <source>%1, for each GiB</source>
        <translation>%1, por GiB</translation>
    </message>
    <message>
        <source>%1 × %2 at %3 each</source>
        <translation>%1 × %2 a %3 cada uno</translation>
    </message>
    <message>
        <source>Prices are from %1, scores from %2 and the catalogues from %3.</source>
        <translation>Los precios son de %1, las puntuaciones de %2 y los catálogos de %3.</translation>
    </message>
    <message>
        <source>They are US street prices, before tax.</source>
        <translation>Son precios de mercado de EE. UU., sin impuestos.</translation>
    </message>
    <message>
        <source>No exchange rate is known for %1. Type one.</source>
        <translation>No se conoce el tipo de cambio de %1. Escriba uno.</translation>
    </message>
    <message>
        <source>They are US street prices, before tax, at %1 %2 to the dollar (%3).</source>
        <translation>Son precios de mercado de EE. UU., sin impuestos, a %1 %2 por dólar (%3).</translation>
    </message>
    <message>
        <source>Prices imported: %1.</source>
        <translation>Precios importados: %1.</translation>
    </message>
    <message>
        <source>Rows left out because they name no single known part: %1, such as %2.</source>
        <translation>Filas omitidas por no nombrar una única pieza conocida: %1, como %2.</translation>
    </message>
    <message>
        <source>A draft model must be smaller than the model, and share its vocabulary.</source>
        <translation>Un modelo borrador debe ser más pequeño que el modelo y compartir su vocabulario.</translation>
    </message>
    <message>
        <source>drafts of %1 by %2</source>
        <translation>borradores de %1 con %2</translation>
    </message>
    <message>
        <source>Put the drafter&apos;s file or repository in place of DRAFTER.</source>
        <translation>Sustituya DRAFTER por el archivo o repositorio del modelo borrador.</translation>
    </message>
    <message>
        <source>The GGUF must be one that kept its MTP heads.</source>
        <translation>El GGUF debe conservar sus cabezas MTP.</translation>
    </message>
    <message>
        <source>This starts it without speculation: that drafter takes another program built on this runtime.</source>
        <translation>Esto lo inicia sin especulación: ese modelo borrador requiere otro programa basado en este motor.</translation>
    </message>
    <message>
        <source>%1 drafts %2 a step and %3 are accepted, for %4 times the plain speed.</source>
        <translation>%1 propone %2 por paso y se acepta el %3, lo que da %4 veces la velocidad normal.</translation>
    </message>
    <message>
        <source>The best draft length is %1.</source>
        <translation>La mejor longitud de borrador es %1.</translation>
    </message>
    <message>
        <source>The ceiling counts one token for each pass through the model. Speculation beats it, with %1 a pass.</source>
        <translation>El techo cuenta un token por cada pasada por el modelo. La especulación lo supera, con %1 por pasada.</translation>
    </message>
    <message>
        <source>Speculation costs more than it gains here.</source>
        <translation>Aquí la especulación cuesta más de lo que aporta.</translation>
    </message>
    <message>
        <source>This model is not known to have MTP heads.</source>
        <translation>No consta que este modelo tenga cabezas MTP.</translation>
    </message>
    <message>
        <source>How the chosen model runs now</source>
        <translation>Cómo funciona ahora el modelo elegido</translation>
    </message>
    <message>
        <source>The best that will run</source>
        <translation>El mejor que funcione</translation>
    </message>
    <message>
        <source>Consider</source>
        <translation>Incluir</translation>
    </message>
    <message>
        <source>Load newer data…</source>
        <translation>Cargar datos más recientes…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>%1 and %2 are now ticked in Compare, which goes by its own settings.</source>
        <translation>%1 y %2 están ahora marcados en Comparar, que usa sus propios ajustes.</translation>
    </message>
    <message>
        <source>How able the model is. Click for the scores.</source>
        <translation>La capacidad del modelo. Haga clic para ver las puntuaciones.</translation>
    </message>
    <message>
        <source>Shows it in the Calculator, with the command that starts it.</source>
        <translation>Lo muestra en la Calculadora, con el comando que lo inicia.</translation>
    </message>
    <message>
        <source>Add to Compare</source>
        <translation>Añadir a Comparar</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Necesita %1</translation>
    </message>
    <message>
        <source>Most real runs give %1. Click for the nearest published ones.</source>
        <translation>La mayoría de las pruebas reales dan %1. Haga clic para ver las publicadas más parecidas.</translation>
    </message>
    <message>
        <source>tokens/s in all</source>
        <translation>tokens/s en total</translation>
    </message>
    <message>
        <source>this model has heads</source>
        <translation>este modelo tiene cabezas</translation>
    </message>
    <message>
        <source>no heads known</source>
        <translation>sin cabezas conocidas</translation>
    </message>
    <message>
        <source>a separate download</source>
        <translation>descarga aparte</translation>
    </message>
    <message>
        <source>a draft model</source>
        <translation>un modelo borrador</translation>
    </message>
    <message>
        <source>Tokens/s in all</source>
        <translation>Tokens/s en total</translation>
    </message>
    <message>
        <source>Seconds for a turn</source>
        <translation>Segundos por turno</translation>
    </message>
    <message>
        <source>Price of the whole machine (%1)</source>
        <translation>Precio del equipo completo (%1)</translation>
    </message>
    <message>
        <source>Price of the upgrade (%1)</source>
        <translation>Precio de la mejora (%1)</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>The quickest that is able enough</source>
        <translation>Lo más rápido con capacidad suficiente</translation>
    </message>
    <message>
        <source>Every option within the budget</source>
        <translation>Todas las opciones dentro del presupuesto</translation>
    </message>
    <message>
        <source>Every model that is fast enough</source>
        <translation>Todos los modelos con velocidad suficiente</translation>
    </message>
    <message>
        <source>Nothing qualifies.</source>
        <translation>Nada cumple los requisitos.</translation>
    </message>
    <message>
        <source>Users: %1, at %2 tokens/s or more</source>
        <translation>Usuarios: %1, a %2 tokens/s o más</translation>
    </message>
    <message>
        <source>An abler model than today&apos;s</source>
        <translation>Un modelo más capaz que el actual</translation>
    </message>
    <message>
        <source>As able as the best</source>
        <translation>Tan capaz como el mejor</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>Precio unitario</translation>
    </message>
    <message>
        <source>Click a row to type your own price for one piece. Clear it to go back.</source>
        <translation>Haga clic en una fila para escribir su propio precio por unidad. Bórrelo para volver al anterior.</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Total: %1</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>Importar tabla…</translation>
    </message>
    <message>
        <source>Chart or table</source>
        <translation>Gráfico o tabla</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Nearest published runs</source>
        <translation>Pruebas publicadas más parecidas</translation>
    </message>
    <message>
        <source>Nearest runs</source>
        <translation>Pruebas parecidas</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>Especulación</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>That takes free settings (%2), which give %1 over the plain ones.</source>
        <translation>Requiere ajustes gratuitos (%2); frente a los básicos: %1.</translation>
    </message>
    <message>
        <source>These settings cost nothing, and give %1 over the plain ones.</source>
        <translation>Estos ajustes no cuestan nada; frente a los básicos: %1.</translation>
    </message>
    <message>
        <source>Those that are far from all else (%1) count for little.</source>
        <translation>Las que se alejan de todo lo demás (%1) cuentan poco.</translation>
    </message>
    <message>
        <source>Turn thinking off in each request.</source>
        <translation>Hay que desactivar el razonamiento en cada petición.</translation>
    </message>
    <message>
        <source>Every view now goes by this machine. Undo brings back the one that you had.</source>
        <translation>Todas las vistas usan ahora este equipo. Deshacer recupera el anterior.</translation>
    </message>
</context>
</TS>
