<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Lessons</name>
    <message>
        <source>Bandwidth over size</source>
        <translation>Bandbreite durch Größe</translation>
    </message>
    <message>
        <source>One pass for each token</source>
        <translation>Ein Durchgang pro Token</translation>
    </message>
    <message>
        <source>Each token needs every weight read once. How many times a second can 200 GB/s read 5 GB?</source>
        <translation>Für jedes Token wird jedes Gewicht einmal gelesen. Wie oft pro Sekunde lassen sich 5 GB mit 200 GB/s lesen?</translation>
    </message>
    <message>
        <source>{bandwidth} over {read} gives at most {ceiling}. Real programs reach about {expected}.</source>
        <translation>{bandwidth} geteilt durch {read} ergibt höchstens {ceiling}. Echte Programme erreichen etwa {expected}.</translation>
    </message>
    <message>
        <source>Twice the bandwidth</source>
        <translation>Doppelte Bandbreite</translation>
    </message>
    <message>
        <source>What happens to the ceiling when the bandwidth doubles?</source>
        <translation>Was passiert mit der Obergrenze, wenn sich die Bandbreite verdoppelt?</translation>
    </message>
    <message>
        <source>It goes from {before_ceiling} to {ceiling}: the ceiling is in proportion to the bandwidth.</source>
        <translation>Sie steigt von {before_ceiling} auf {ceiling}: Die Obergrenze ist proportional zur Bandbreite.</translation>
    </message>
    <message>
        <source>Twice the model</source>
        <translation>Doppelte Modellgröße</translation>
    </message>
    <message>
        <source>And when the model doubles?</source>
        <translation>Und wenn das Modell doppelt so groß wird?</translation>
    </message>
    <message>
        <source>From {before_ceiling} to {ceiling}. The line stays, and the model moves along it.</source>
        <translation>Von {before_ceiling} auf {ceiling}. Die Gerade bleibt, und das Modell wandert auf ihr entlang.</translation>
    </message>
    <message>
        <source>Slope and intercept</source>
        <translation>Steigung und Achsenabschnitt</translation>
    </message>
    <message>
        <source>Twelve runs, one line</source>
        <translation>Zwölf Läufe, eine Gerade</translation>
    </message>
    <message>
        <source>One laptop ran twelve models. What do the slope and the intercept of this line mean?</source>
        <translation>Auf einem Laptop liefen zwölf Modelle. Was bedeuten Steigung und Achsenabschnitt dieser Geraden?</translation>
    </message>
    <message>
        <source>The slope is the bandwidth that was reached, {fit_bandwidth}. The intercept, {fit_fixed}, is a cost that every token pays.</source>
        <translation>Die Steigung ergibt die erreichte Bandbreite, {fit_bandwidth}. Der Achsenabschnitt, {fit_fixed}, ist ein Aufwand, der bei jedem Token anfällt.</translation>
    </message>
    <message>
        <source>Predict the hidden run</source>
        <translation>Den verdeckten Lauf vorhersagen</translation>
    </message>
    <message>
        <source>The largest run is hidden. It read {hidden_size} for each token. How long did a token take?</source>
        <translation>Der größte Lauf ist verdeckt. Er las {hidden_size} pro Token. Wie lange dauerte ein Token?</translation>
    </message>
    <message>
        <source>The line through the other runs says {hidden_predicted}. The laptop took {hidden_measured}.</source>
        <translation>Die Gerade durch die anderen Läufe sagt {hidden_predicted} voraus. Der Laptop brauchte {hidden_measured}.</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Fewer bits, fewer bytes</source>
        <translation>Weniger Bits, weniger Bytes</translation>
    </message>
    <message>
        <source>The same model is stored with about 5 bits a weight instead of 16. How much faster is it?</source>
        <translation>Dasselbe Modell wird mit etwa 5 statt 16 Bit pro Gewicht gespeichert. Wie viel schneller ist es?</translation>
    </message>
    <message>
        <source>It reads {read} instead of {before_read}, and goes from {before_expected} to {expected}.</source>
        <translation>Es liest {read} statt {before_read} und kommt von {before_expected} auf {expected}.</translation>
    </message>
    <message>
        <source>Smaller returns</source>
        <translation>Abnehmender Nutzen</translation>
    </message>
    <message>
        <source>Does going on down to 3 bits bring as much again?</source>
        <translation>Bringt der Schritt auf 3 Bit noch einmal so viel?</translation>
    </message>
    <message>
        <source>It goes from {before_expected} to {expected}. Fixed costs do not shrink with the weights, and the answers get worse.</source>
        <translation>Es kommt von {before_expected} auf {expected}. Der Fixaufwand schrumpft nicht mit den Gewichten, und die Antworten werden schlechter.</translation>
    </message>
    <message>
        <source>Capacity against bandwidth</source>
        <translation>Kapazität oder Bandbreite</translation>
    </message>
    <message>
        <source>The fast card</source>
        <translation>Die schnelle Karte</translation>
    </message>
    <message>
        <source>This card has twice the bandwidth of a large Mac. Which of them runs a 70B model faster?</source>
        <translation>Diese Karte hat die doppelte Bandbreite eines großen Macs. Wo läuft ein 70B-Modell schneller?</translation>
    </message>
    <message>
        <source>The card gives {before_expected} and the Mac {expected}. Bandwidth only counts for what fits.</source>
        <translation>Die Karte schafft {before_expected}, der Mac {expected}. Bandbreite zählt nur für das, was in den Speicher passt.</translation>
    </message>
    <message>
        <source>The small model</source>
        <translation>Das kleine Modell</translation>
    </message>
    <message>
        <source>And with a model that fits both?</source>
        <translation>Und mit einem Modell, das in beide passt?</translation>
    </message>
    <message>
        <source>The Mac gives {before_expected} and the card {expected}. Now bandwidth decides.</source>
        <translation>Der Mac schafft {before_expected}, die Karte {expected}. Jetzt entscheidet die Bandbreite.</translation>
    </message>
    <message>
        <source>Mixtures of experts</source>
        <translation>Mixture of Experts</translation>
    </message>
    <message>
        <source>Stored, but not read</source>
        <translation>Gespeichert, aber nicht gelesen</translation>
    </message>
    <message>
        <source>Another model is almost as large, but each token uses only a few of its experts. How fast is it?</source>
        <translation>Ein anderes Modell ist fast genauso groß, doch jedes Token nutzt nur wenige seiner Experten. Wie schnell ist es?</translation>
    </message>
    <message>
        <source>It stores {stored} and reads {read}, so the speed goes from {before_expected} to {expected}.</source>
        <translation>Es speichert {stored} und liest {read}, daher steigt die Geschwindigkeit von {before_expected} auf {expected}.</translation>
    </message>
    <message>
        <source>It must still fit</source>
        <translation>Passen muss es trotzdem</translation>
    </message>
    <message>
        <source>If it reads so little, can an 8 GiB card hold it?</source>
        <translation>Wenn es so wenig liest, passt es dann auf eine Karte mit 8 GiB?</translation>
    </message>
    <message>
        <source>{fit} The expected speed is {expected}.</source>
        <translation>{fit} Die erwartete Geschwindigkeit beträgt {expected}.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>The cache is read too</source>
        <translation>Auch der Cache wird gelesen</translation>
    </message>
    <message>
        <source>The conversation grows to 65,536 tokens. Does the model slow down?</source>
        <translation>Das Gespräch wächst auf 65.536 Token. Wird das Modell langsamer?</translation>
    </message>
    <message>
        <source>Each token now reads {cache} of cache as well, and the speed goes from {before_expected} to {expected}.</source>
        <translation>Jedes Token liest nun zusätzlich {cache} Cache, und die Geschwindigkeit sinkt von {before_expected} auf {expected}.</translation>
    </message>
    <message>
        <source>A smaller cache</source>
        <translation>Ein kleinerer Cache</translation>
    </message>
    <message>
        <source>What does storing the cache with 8 bits change?</source>
        <translation>Was ändert sich, wenn der Cache mit 8 Bit gespeichert wird?</translation>
    </message>
    <message>
        <source>The offload cliff</source>
        <translation>Der Einbruch beim Auslagern</translation>
    </message>
    <message>
        <source>Just too large</source>
        <translation>Knapp zu groß</translation>
    </message>
    <message>
        <source>A larger model leaves about a sixth of its layers in system RAM. Does it lose a sixth of its speed?</source>
        <translation>Bei einem größeren Modell bleibt etwa ein Sechstel der Schichten im System-RAM. Verliert es ein Sechstel seiner Geschwindigkeit?</translation>
    </message>
    <message>
        <source>{fit} The speed goes from {before_expected} to {expected}.</source>
        <translation>{fit} Die Geschwindigkeit sinkt von {before_expected} auf {expected}.</translation>
    </message>
    <message>
        <source>The slow part decides</source>
        <translation>Der langsame Teil entscheidet</translation>
    </message>
    <message>
        <source>Where does the time of that model go?</source>
        <translation>Wo bleibt bei diesem Modell die Zeit?</translation>
    </message>
    <message>
        <source>{bottleneck} Times add, so a little slow memory outweighs a lot of fast memory.</source>
        <translation>{bottleneck} Zeiten addieren sich, daher wiegt wenig langsamer Speicher schwerer als viel schneller.</translation>
    </message>
    <message>
        <source>Prefill against decode</source>
        <translation>Prefill und Decode</translation>
    </message>
    <message>
        <source>Reading is not writing</source>
        <translation>Lesen ist nicht Schreiben</translation>
    </message>
    <message>
        <source>Is a prompt read as slowly as a reply is written?</source>
        <translation>Wird ein Prompt so langsam gelesen, wie eine Antwort geschrieben wird?</translation>
    </message>
    <message>
        <source>The prompt is read at {prefill}, and the reply written at {expected}. One pass over the weights serves many prompt tokens.</source>
        <translation>Der Prompt wird mit {prefill} gelesen, die Antwort mit {expected} geschrieben. Ein Durchgang durch die Gewichte reicht für viele Prompt-Token.</translation>
    </message>
    <message>
        <source>A long prompt</source>
        <translation>Ein langer Prompt</translation>
    </message>
    <message>
        <source>How long is the wait before the first token when the prompt is eight times as long?</source>
        <translation>Wie lange dauert es bis zum ersten Token, wenn der Prompt achtmal so lang ist?</translation>
    </message>
    <message>
        <source>It goes from {before_first_token} to {first_token}. Arithmetic limits the prompt, and bandwidth the reply.</source>
        <translation>Die Wartezeit steigt von {before_first_token} auf {first_token}. Die Rechenleistung begrenzt den Prompt, die Bandbreite die Antwort.</translation>
    </message>
    <message>
        <source>Batching</source>
        <translation>Batching</translation>
    </message>
    <message>
        <source>Sharing one pass</source>
        <translation>Ein Durchgang für alle</translation>
    </message>
    <message>
        <source>Eight people use the same card at once. Does each get an eighth of the speed?</source>
        <translation>Acht Personen nutzen gleichzeitig dieselbe Karte. Bekommt jede ein Achtel der Geschwindigkeit?</translation>
    </message>
    <message>
        <source>Each gets {expected}, where one alone got {before_expected}. Together they get {total}, since they share each read of the weights.</source>
        <translation>Jede bekommt {expected}, eine allein bekam {before_expected}. Zusammen erreichen sie {total}, denn die Gewichte werden für alle nur einmal gelesen.</translation>
    </message>
    <message>
        <source>What is not shared</source>
        <translation>Was nicht geteilt wird</translation>
    </message>
    <message>
        <source>What happens when each of them has a long conversation?</source>
        <translation>Was passiert, wenn jede von ihnen ein langes Gespräch führt?</translation>
    </message>
    <message>
        <source>Each now gets {expected}. Every user has a cache of their own: {cache} in all.</source>
        <translation>Jede bekommt nun {expected}. Jede Person hat ihren eigenen Cache: insgesamt {cache}.</translation>
    </message>
    <message>
        <source>Is this claim possible?</source>
        <translation>Kann diese Angabe stimmen?</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <translation>Zu schön, um wahr zu sein</translation>
    </message>
    <message>
        <source>Someone reports 45 tokens/s for an 8 GB model on a laptop with 80 GB/s. Can it be?</source>
        <translation>Jemand meldet 45 Token/s für ein 8-GB-Modell auf einem Laptop mit 80 GB/s. Kann das sein?</translation>
    </message>
    <message>
        <source>{claim}</source>
        <translation>{claim}</translation>
    </message>
    <message>
        <source>Too good, but true</source>
        <translation>Zu schön, aber wahr</translation>
    </message>
    <message>
        <source>Someone reports 50 tokens/s for a 63 GB model on a machine with 256 GB/s. Can it be?</source>
        <translation>Jemand meldet 50 Token/s für ein 63-GB-Modell auf einem Rechner mit 256 GB/s. Kann das sein?</translation>
    </message>
    <message>
        <source>It is a mixture of experts, and reads only {read} for each token. Its ceiling is {ceiling}.</source>
        <translation>Es ist ein Mixture-of-Experts-Modell und liest pro Token nur {read}. Seine Obergrenze liegt bei {ceiling}.</translation>
    </message>
    <message>
        <source>The cache goes from {before_cache} to {cache}. That saves memory. Less is read but it must be unpacked, so the speed goes from {before_expected} to {expected}.</source>
        <translation>Der Cache geht von {before_cache} auf {cache}. Das spart Speicher. Es wird weniger gelesen, muss aber entpackt werden, daher geht die Geschwindigkeit von {before_expected} auf {expected}.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>No measurements</source>
        <translation>Keine Messungen</translation>
    </message>
    <message>
        <source>My own figures</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Neue Messreihe</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>Parameters (B)</source>
        <translation>Parameter (Mrd.)</translation>
    </message>
    <message>
        <source>Active (B)</source>
        <translation>Aktiv (Mrd.)</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>Max. Kontext</translation>
    </message>
    <message>
        <source>To make it fit:</source>
        <translation>Damit es passt:</translation>
    </message>
    <message>
        <source>How fast a model generates, and whether it fits.</source>
        <translation>Wie schnell ein Modell generiert und ob es in den Speicher passt.</translation>
    </message>
    <message>
        <source>One estimate for each row of a table, as CSV.</source>
        <translation>Eine Schätzung pro Tabellenzeile, als CSV.</translation>
    </message>
    <message>
        <source>Search the devices.</source>
        <translation>Geräte durchsuchen.</translation>
    </message>
    <message>
        <source>Search the models.</source>
        <translation>Modelle durchsuchen.</translation>
    </message>
    <message>
        <source>The bytes that a model file holds, and reads for each token.</source>
        <translation>Die Bytes, die eine Modelldatei enthält und die pro Token gelesen werden.</translation>
    </message>
    <message>
        <source>The runs in a runtime&apos;s output or a table.</source>
        <translation>Die Läufe in der Ausgabe einer Runtime oder in einer Tabelle.</translation>
    </message>
    <message>
        <source>The line through those runs.</source>
        <translation>Die Gerade durch diese Läufe.</translation>
    </message>
    <message>
        <source>The model, model file or size of the runs with this name.</source>
        <translation>Modell, Modelldatei oder Größe der Läufe mit diesem Namen.</translation>
    </message>
    <message>
        <source>Measure this machine.</source>
        <translation>Diesen Rechner messen.</translation>
    </message>
    <message>
        <source>Timed runs of each model.</source>
        <translation>Gemessene Läufe pro Modell.</translation>
    </message>
    <message>
        <source>Tokens in each run.</source>
        <translation>Token pro Lauf.</translation>
    </message>
    <message>
        <source>The bandwidth that a reported speed implies.</source>
        <translation>Die Bandbreite, die eine gemeldete Geschwindigkeit voraussetzt.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Print JSON in place of a table.</source>
        <translation>JSON statt einer Tabelle ausgeben.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Den Befehl „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>For the model given: %1</source>
        <translation>Für das angegebene Modell: %1</translation>
    </message>
    <message>
        <source>All cores together read system memory at %1.</source>
        <translation>Alle Kerne zusammen lesen den Arbeitsspeicher mit %1.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Could be</source>
        <translation>Könnte sein</translation>
    </message>
    <message>
        <source>Not in the catalogue</source>
        <translation>Nicht im Katalog</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>Token/s</translation>
    </message>
    <message>
        <source>File (GB)</source>
        <translation>Datei (GB)</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Give it with %1.</source>
        <translation>Geben Sie es mit %1 an.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Read per token</source>
        <translation>Gelesen pro Token</translation>
    </message>
    <message>
        <source>Cache per 1,024 tokens</source>
        <translation>Cache pro 1.024 Token</translation>
    </message>
    <message>
        <source>Devices that could do it</source>
        <translation>Geräte, die das schaffen könnten</translation>
    </message>
    <message>
        <source>%1 is out of range. Use %2 to %3.</source>
        <translation>%1 liegt außerhalb des Bereichs. Erlaubt ist %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is not a finite number in a unit that fits here.</source>
        <translation>„%1“ ist keine endliche Zahl in einer hier passenden Einheit.</translation>
    </message>
    <message>
        <source>“%1” is not a number or one of: %2.</source>
        <translation>„%1“ ist weder eine Zahl noch einer dieser Werte: %2.</translation>
    </message>
    <message>
        <source>“%1” could mean a fraction or thousands. Leave out the mark, or give fewer or more than three decimals.</source>
        <translation>„%1“ kann Nachkommastellen oder Tausender bedeuten. Lassen Sie das Trennzeichen weg oder geben Sie weniger oder mehr als drei Nachkommastellen an.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>“%1” is unknown. Did you mean: %2?</source>
        <translation>„%1“ ist unbekannt. Meinten Sie: %2?</translation>
    </message>
    <message>
        <source>A value is needed.</source>
        <translation>Ein Wert ist erforderlich.</translation>
    </message>
    <message>
        <source>A value is needed here, or for one of: %1.</source>
        <translation>Ein Wert ist erforderlich, hier oder für eines von: %1.</translation>
    </message>
    <message>
        <source>%1 does not go with what is set for: %2.</source>
        <translation>%1 passt nicht zur Einstellung für: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot share one machine. Only discrete cards can be mixed, up to 16.</source>
        <translation>„%1“ lassen sich nicht in einem Rechner kombinieren. Nur dedizierte Karten sind mischbar, höchstens 16.</translation>
    </message>
    <message>
        <source>“%1” is not supported.</source>
        <translation>„%1“ wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>No row names the columns. Expected headings such as: %1.</source>
        <translation>Keine Zeile benennt die Spalten. Erwartet werden Überschriften wie: %1.</translation>
    </message>
    <message>
        <source>Two columns have this meaning. Remove or rename one.</source>
        <translation>Zwei Spalten haben diese Bedeutung. Entfernen Sie eine oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>The row has %1 values for %2 columns. Put quotes around a value that holds the separator.</source>
        <translation>Die Zeile hat %1 Werte für %2 Spalten. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A quote is never closed, or the row is longer than 1 MiB.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen, oder die Zeile ist länger als 1 MiB.</translation>
    </message>
    <message>
        <source>Rows with an error: %1. The error column says why.</source>
        <translation>Zeilen mit Fehler: %1. Die Spalte error nennt den Grund.</translation>
    </message>
    <message>
        <source>A line needs at least two runs of different sizes: one alone cannot tell bandwidth from fixed cost.</source>
        <translation>Eine Gerade braucht mindestens zwei Läufe verschiedener Größe: Mit einem allein lassen sich Bandbreite und Fixaufwand nicht trennen.</translation>
    </message>
    <message>
        <source>All runs have the same size, so they cannot tell bandwidth from fixed cost. Add a smaller or a larger model.</source>
        <translation>Alle Läufe haben dieselbe Größe, daher lassen sich Bandbreite und Fixaufwand nicht trennen. Fügen Sie ein kleineres oder größeres Modell hinzu.</translation>
    </message>
    <message>
        <source>Larger models are no slower in these runs, so memory bandwidth is not what limits them and no line fits.</source>
        <translation>Größere Modelle sind in diesen Läufen nicht langsamer. Die Speicherbandbreite begrenzt sie also nicht, und keine Gerade passt.</translation>
    </message>
    <message>
        <source>The content is damaged or of another kind.</source>
        <translation>Der Inhalt ist beschädigt oder von anderer Art.</translation>
    </message>
    <message>
        <source>The content is damaged or of another kind (%1).</source>
        <translation>Der Inhalt ist beschädigt oder von anderer Art (%1).</translation>
    </message>
    <message>
        <source>It was saved by a newer Tokenline (format %1). Update Tokenline to open it.</source>
        <translation>Die Datei stammt von einem neueren Tokenline (Format %1). Aktualisieren Sie Tokenline, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Die Größe überschreitet das Limit von %1.</translation>
    </message>
    <message>
        <source>There are more than the limit of %1.</source>
        <translation>Die Anzahl überschreitet das Limit von %1.</translation>
    </message>
    <message>
        <source>It is not a GGUF file, a safetensors folder or a config.json.</source>
        <translation>Das ist keine GGUF-Datei, kein safetensors-Ordner und keine config.json.</translation>
    </message>
    <message>
        <source>The header describes more than the file holds. The download may be incomplete.</source>
        <translation>Der Header beschreibt mehr, als die Datei enthält. Der Download ist möglicherweise unvollständig.</translation>
    </message>
    <message>
        <source>The model cannot be worked out without: %1.</source>
        <translation>Das Modell lässt sich nicht bestimmen ohne: %1.</translation>
    </message>
    <message>
        <source>No Ollama answers at %1. Start it, or set OLLAMA_HOST.</source>
        <translation>Unter %1 antwortet kein Ollama. Starten Sie es oder setzen Sie OLLAMA_HOST.</translation>
    </message>
    <message>
        <source>Ollama replied with an error: %1</source>
        <translation>Ollama meldet einen Fehler: %1</translation>
    </message>
    <message>
        <source>Ollama did not answer in time.</source>
        <translation>Ollama hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>It stopped after too few tokens to be timed.</source>
        <translation>Es endete nach zu wenigen Token für eine Messung.</translation>
    </message>
    <message>
        <source>Cancelled. Finished runs are kept.</source>
        <translation>Abgebrochen. Abgeschlossene Läufe bleiben erhalten.</translation>
    </message>
    <message>
        <source>The file is missing or cannot be opened.</source>
        <translation>Die Datei fehlt oder lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lesen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Schreiben nicht möglich: %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The line implies more than the peak bandwidth, which cannot be. The sizes may be too close together, or more than is read per token.</source>
        <translation>Die Gerade ergibt mehr als die Spitzenbandbreite, was nicht sein kann. Vielleicht liegen die Größen zu nah beieinander oder sind größer als das, was pro Token gelesen wird.</translation>
    </message>
    <message>
        <source>The fixed cost is negative, which cannot be. The larger models may have spilled or throttled.</source>
        <translation>Der Fixaufwand ist negativ, was nicht sein kann. Die größeren Modelle wurden vielleicht ausgelagert oder gedrosselt.</translation>
    </message>
    <message>
        <source>Size explains little of these times, so something other than bandwidth limits them.</source>
        <translation>Die Größe erklärt diese Zeiten kaum, also begrenzt sie etwas anderes als die Bandbreite.</translation>
    </message>
    <message>
        <source>These runs come from different set-ups. Fit one set-up at a time.</source>
        <translation>Diese Läufe stammen aus verschiedenen Konfigurationen. Werten Sie jede einzeln aus.</translation>
    </message>
    <message>
        <source>This model lies far outside the measured sizes, so the fitted speed is a guess.</source>
        <translation>Dieses Modell liegt weit außerhalb der gemessenen Größen, daher ist die Geschwindigkeit laut Fit nur eine Vermutung.</translation>
    </message>
    <message>
        <source>%1 + size ÷ %2</source>
        <translation>%1 + Größe ÷ %2</translation>
    </message>
    <message>
        <source>95%: %1 to %2</source>
        <translation>95 %: %1 bis %2</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>Ausgleichsgerade</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Effective bandwidth</source>
        <translation>Effektive Bandbreite</translation>
    </message>
    <message>
        <source>Fixed cost</source>
        <translation>Fixaufwand</translation>
    </message>
    <message>
        <source>Share of the peak</source>
        <translation>Anteil am Spitzenwert</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>largest miss %1</source>
        <translation>größte Abweichung %1</translation>
    </message>
    <message>
        <source>Leave-one-out error</source>
        <translation>Leave-one-out-Fehler</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>maximal %1</translation>
    </message>
    <message>
        <source>ms/token</source>
        <translation>ms/Token</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 Token/s</translation>
    </message>
    <message>
        <source>prompt and generation timed together</source>
        <translation>Prompt und Generierung zusammen gemessen</translation>
    </message>
    <message>
        <source>a run of one token, which times nothing</source>
        <translation>ein Lauf mit einem Token, der nichts misst</translation>
    </message>
    <message>
        <source>nothing was generated</source>
        <translation>nichts wurde generiert</translation>
    </message>
    <message>
        <source>an error reply</source>
        <translation>eine Fehlerantwort</translation>
    </message>
    <message>
        <source>a total or an average</source>
        <translation>eine Summe oder ein Mittelwert</translation>
    </message>
    <message>
        <source>a value that is cut off, no number or impossible</source>
        <translation>ein Wert, der abgeschnitten, keine Zahl oder unmöglich ist</translation>
    </message>
    <message>
        <source>Skipped %1: %2.</source>
        <translation>%1 übersprungen: %2.</translation>
    </message>
    <message>
        <source>Left out of the fit for their different set-up: %1.</source>
        <translation>Wegen abweichender Konfiguration nicht im Fit: %1.</translation>
    </message>
    <message>
        <source>Runs that need their model: %1. An MoE reads only part of its file, and “%2” is not in the catalogue.</source>
        <translation>Läufe, deren Modell fehlt: %1. Ein MoE liest nur einen Teil seiner Datei, und „%2“ ist nicht im Katalog.</translation>
    </message>
    <message>
        <source>Runs that need their model: %1. The text does not give its size.</source>
        <translation>Läufe, deren Modell fehlt: %1. Der Text nennt seine Größe nicht.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>A device from the catalogue; a+b mixes cards.</source>
        <translation>Ein Gerät aus dem Katalog; a+b kombiniert Karten.</translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation>Anzahl der Karten</translation>
    </message>
    <message>
        <source>How many of the device work together.</source>
        <translation>Wie viele dieser Geräte zusammenarbeiten.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Peak memory bandwidth of one device, in GB/s.</source>
        <translation>Maximale Speicherbandbreite eines Geräts, in GB/s.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Memory of one device, in GiB.</source>
        <translation>Speicher eines Geräts, in GiB.</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translation>Nutzbarer Speicher</translation>
    </message>
    <message>
        <source>What a model may use of one device&apos;s memory, in GiB.</source>
        <translation>Wie viel vom Speicher eines Geräts ein Modell nutzen darf, in GiB.</translation>
    </message>
    <message>
        <source>System RAM</source>
        <translation>System-RAM</translation>
    </message>
    <message>
        <source>Of the computer around a card, in GiB.</source>
        <translation>Des Rechners, in dem die Karte steckt, in GiB.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>A model from the catalogue, or the path of a model file.</source>
        <translation>Ein Modell aus dem Katalog oder der Pfad einer Modelldatei.</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>How the weights are stored, such as Q4_K_M.</source>
        <translation>Wie die Gewichte gespeichert sind, etwa Q4_K_M.</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Dateigröße</translation>
    </message>
    <message>
        <source>The size of the weights, such as 4.9 GB or 3.56 GiB.</source>
        <translation>Die Größe der Gewichte, etwa 4,9 GB oder 3,56 GiB.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>All parameters, in billions.</source>
        <translation>Alle Parameter, in Milliarden.</translation>
    </message>
    <message>
        <source>Active parameters</source>
        <translation>Aktive Parameter</translation>
    </message>
    <message>
        <source>Those that one token uses, in billions. Fewer than all in a mixture of experts.</source>
        <translation>Die von einem Token genutzten, in Milliarden. Bei Mixture of Experts weniger als alle.</translation>
    </message>
    <message>
        <source>Bits per weight</source>
        <translation>Bit pro Gewicht</translation>
    </message>
    <message>
        <source>The average over the whole file.</source>
        <translation>Der Durchschnitt über die ganze Datei.</translation>
    </message>
    <message>
        <source>Context tokens</source>
        <translation>Kontext-Token</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>Cache-Größe</translation>
    </message>
    <message>
        <source>The cache of all sequences, in place of the one worked out from the context.</source>
        <translation>Der Cache aller Sequenzen, anstelle des aus dem Kontext berechneten.</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>Cache-Typ</translation>
    </message>
    <message>
        <source>How the cache is stored.</source>
        <translation>Wie der Cache gespeichert wird.</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>Gleichzeitige Nutzer</translation>
    </message>
    <message>
        <source>Sequences generated at the same time.</source>
        <translation>Gleichzeitig generierte Sequenzen.</translation>
    </message>
    <message>
        <source>Prompt tokens</source>
        <translation>Prompt-Token</translation>
    </message>
    <message>
        <source>Reply tokens</source>
        <translation>Antwort-Token</translation>
    </message>
    <message>
        <source>The length of the reply.</source>
        <translation>Die Länge der Antwort.</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>The program that runs the model.</source>
        <translation>Das Programm, das das Modell ausführt.</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>How the runtime drives the device.</source>
        <translation>Wie die Runtime das Gerät ansteuert.</translation>
    </message>
    <message>
        <source>Flash attention</source>
        <translation>Flash Attention</translation>
    </message>
    <message>
        <source>Saves time and memory at long context.</source>
        <translation>Spart bei langem Kontext Zeit und Speicher.</translation>
    </message>
    <message>
        <source>Split across cards</source>
        <translation>Aufteilung auf Karten</translation>
    </message>
    <message>
        <source>Splitting layers adds memory; splitting tensors adds bandwidth too.</source>
        <translation>Aufteilen nach Schichten bringt mehr Speicher, nach Tensoren auch mehr Bandbreite.</translation>
    </message>
    <message>
        <source>Layers on the GPU</source>
        <translation>Schichten auf der GPU</translation>
    </message>
    <message>
        <source>auto spills what does not fit, all never spills, and a number counts the output layer.</source>
        <translation>auto lagert aus, was nicht passt, all lagert nie aus, und eine Zahl zählt die Ausgabeschicht mit.</translation>
    </message>
    <message>
        <source>Expert layers in RAM</source>
        <translation>MoE-Schichten im RAM</translation>
    </message>
    <message>
        <source>Keeps the experts of this many layers in system RAM.</source>
        <translation>Hält die Experten so vieler Schichten im System-RAM.</translation>
    </message>
    <message>
        <source>Adjustable share</source>
        <translation>Einstellbarer Anteil</translation>
    </message>
    <message>
        <source>The share of the ceiling that the adjustable row shows.</source>
        <translation>Der Anteil der Obergrenze, den die einstellbare Zeile zeigt.</translation>
    </message>
    <message>
        <source>The set of measurements that the fitted line goes through.</source>
        <translation>Die Messreihe, durch die die Ausgleichsgerade verläuft.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Which chart to show.</source>
        <translation>Welches Diagramm angezeigt wird.</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Linear or logarithmic axes.</source>
        <translation>Lineare oder logarithmische Achsen.</translation>
    </message>
    <message>
        <source>Other sets</source>
        <translation>Weitere Messreihen</translation>
    </message>
    <message>
        <source>Sets of runs to show on the same chart.</source>
        <translation>Messreihen, die im selben Diagramm erscheinen.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>One model on every machine, or every model on one machine.</source>
        <translation>Ein Modell auf allen Rechnern oder alle Modelle auf einem Rechner.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>I want (tokens/s)</source>
        <translation>Ziel (Token/s)</translation>
    </message>
    <message>
        <source>The least expected speed for each user.</source>
        <translation>Die erwartete Mindestgeschwindigkeit pro Nutzer.</translation>
    </message>
    <message>
        <source>Only machines of this kind.</source>
        <translation>Nur Rechner dieser Art.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Only machines from this vendor.</source>
        <translation>Nur Rechner dieses Herstellers.</translation>
    </message>
    <message>
        <source>Only what fits</source>
        <translation>Nur was passt</translation>
    </message>
    <message>
        <source>Leaves out whatever spills or is too large.</source>
        <translation>Blendet aus, was ausgelagert wird oder zu groß ist.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>PC for a card</source>
        <translation>PC für eine Karte</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Merkliste</translation>
    </message>
    <message>
        <source>Machines between commas, such as rtx-3090*2,apple-m4-max-40c@64.</source>
        <translation>Rechner, durch Kommas getrennt, etwa rtx-3090*2,apple-m4-max-40c@64.</translation>
    </message>
    <message>
        <source>Chosen models</source>
        <translation>Gewählte Modelle</translation>
    </message>
    <message>
        <source>Model ids between commas, for the heat map.</source>
        <translation>Modell-IDs, durch Kommas getrennt, für die Heatmap.</translation>
    </message>
    <message>
        <source>Reported tokens/s</source>
        <translation>Gemeldete Token/s</translation>
    </message>
    <message>
        <source>The speed that was reported. A time such as 14 ms works too.</source>
        <translation>Die gemeldete Geschwindigkeit. Eine Zeit wie 14 ms geht auch.</translation>
    </message>
    <message>
        <source>The machine is known</source>
        <translation>Rechner ist bekannt</translation>
    </message>
    <message>
        <source>Whether the claim names its hardware.</source>
        <translation>Ob die Angabe ihre Hardware nennt.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>In place of the chart&apos;s own title.</source>
        <translation>Anstelle des eigenen Diagrammtitels.</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Text under the chart.</source>
        <translation>Text unter dem Diagramm.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Text is sized to be legible at this width.</source>
        <translation>Die Schrift wird so bemessen, dass sie bei dieser Breite lesbar ist.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>The colours of an exported chart.</source>
        <translation>Die Farben eines exportierten Diagramms.</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Fußzeile</translation>
    </message>
    <message>
        <source>Assumptions and data credits under the chart.</source>
        <translation>Annahmen und Datenquellen unter dem Diagramm.</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>Auflösung (dpi)</translation>
    </message>
    <message>
        <source>Dots per inch, for PNG and the clipboard.</source>
        <translation>Punkte pro Zoll, für PNG und die Zwischenablage.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>By layers</source>
        <translation>Nach Schichten</translation>
    </message>
    <message>
        <source>By tensors</source>
        <translation>Nach Tensoren</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Zeitanteile</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Geraden</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>Die Angabe</translation>
    </message>
    <message>
        <source>What should I buy?</source>
        <translation>Was soll ich kaufen?</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Page (6.5 in)</source>
        <translation>Seite (6,5 Zoll)</translation>
    </message>
    <message>
        <source>Slide (16:9)</source>
        <translation>Folie (16:9)</translation>
    </message>
    <message>
        <source>Column (3.4 in)</source>
        <translation>Spalte (3,4 Zoll)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>Desktop card</source>
        <translation>Desktop-Karte</translation>
    </message>
    <message>
        <source>Laptop GPU</source>
        <translation>Laptop-GPU</translation>
    </message>
    <message>
        <source>Workstation card</source>
        <translation>Workstation-Karte</translation>
    </message>
    <message>
        <source>Data-centre card</source>
        <translation>Rechenzentrumskarte</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>Unified Memory</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>Nur CPU</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Lagert aus</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
    <message>
        <source>Reading weights</source>
        <translation>Gewichte lesen</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Per-layer overhead</source>
        <translation>Aufwand pro Schicht</translation>
    </message>
    <message>
        <source>Reading the cache</source>
        <translation>Cache lesen</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Work in system RAM</source>
        <translation>Arbeit im System-RAM</translation>
    </message>
    <message>
        <source>Hand-overs</source>
        <translation>Übergaben</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>Ihr Preis</translation>
    </message>
    <message>
        <source>%1, with PC</source>
        <translation>%1, mit PC</translation>
    </message>
    <message>
        <source>It may be the prompt speed, which is about %1 here.</source>
        <translation>Es könnte die Prompt-Geschwindigkeit sein, die hier bei etwa %1 liegt.</translation>
    </message>
    <message>
        <source>It may be the total over a batch of %1 or more.</source>
        <translation>Es könnte die Summe über einen Batch von %1 oder mehr sein.</translation>
    </message>
    <message>
        <source>The model may be a mixture of experts that reads about %1 of its weights.</source>
        <translation>Das Modell könnte ein Mixture-of-Experts-Modell sein, das etwa %1 seiner Gewichte liest.</translation>
    </message>
    <message>
        <source>Speculative decoding could give it, at %1 times the plain speed.</source>
        <translation>Spekulative Dekodierung könnte das leisten, mit dem %1-Fachen der normalen Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The context may have been shorter: with none, the ceiling is %1.</source>
        <translation>Der Kontext war vielleicht kürzer: Ohne Kontext liegt die Obergrenze bei %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Erstes Token</translation>
    </message>
    <message>
        <source>Price basis</source>
        <translation>Preisbasis</translation>
    </message>
    <message>
        <source>t/s per</source>
        <translation>t/s pro</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Best that fits</source>
        <translation>Beste passende</translation>
    </message>
    <message>
        <source>No price in %1 yet. Type one to see whether it is within your budget.</source>
        <translation>Noch kein Preis in %1. Geben Sie einen ein, um zu sehen, ob er im Budget liegt.</translation>
    </message>
    <message>
        <source>Ruled out by the filters</source>
        <translation>Durch die Filter ausgeschlossen</translation>
    </message>
    <message>
        <source>Without a price:</source>
        <translation>Ohne Preis:</translation>
    </message>
    <message>
        <source>%1 tokens/s needs %2 of memory and at least %3.</source>
        <translation>%1 Token/s erfordern %2 Speicher und mindestens %3.</translation>
    </message>
    <message>
        <source>A typical card needs about %1.</source>
        <translation>Eine typische Karte braucht etwa %1.</translation>
    </message>
    <message>
        <source>On a typical card, fixed costs alone take longer than that.</source>
        <translation>Auf einer typischen Karte dauert schon der Fixaufwand länger.</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typisch</translation>
    </message>
    <message>
        <source>High, but possible</source>
        <translation>Hoch, aber möglich</translation>
    </message>
    <message>
        <source>Lower than usual</source>
        <translation>Niedriger als üblich</translation>
    </message>
    <message>
        <source>Above the ceiling</source>
        <translation>Über der Obergrenze</translation>
    </message>
    <message>
        <source>%1 tokens/s × %2 read per token = %3.</source>
        <translation>%1 Token/s × %2 pro Token gelesen = %3.</translation>
    </message>
    <message>
        <source>No machine with less memory bandwidth can do that for one user.</source>
        <translation>Kein Rechner mit weniger Speicherbandbreite schafft das für einen Nutzer.</translation>
    </message>
    <message>
        <source>%1: that is %2 of the peak of %3, and the ceiling is %5 (%4).</source>
        <translation>%1: Das sind %2 des Spitzenwerts von %3, und die Obergrenze liegt bei %5 (%4).</translation>
    </message>
    <message>
        <source>The model does not fit this memory as it is set, so it is judged as if there were enough.</source>
        <translation>Das Modell passt mit diesen Einstellungen nicht in den Speicher und wird daher so beurteilt, als wäre genug vorhanden.</translation>
    </message>
    <message>
        <source>The model spills into system RAM here, which lowers the ceiling.</source>
        <translation>Das Modell wird hier teils ins System-RAM ausgelagert, was die Obergrenze senkt.</translation>
    </message>
    <message>
        <source>None of the usual explanations fits these numbers.</source>
        <translation>Keine der üblichen Erklärungen passt zu diesen Zahlen.</translation>
    </message>
    <message>
        <source>The architecture is unknown, so its cache is worked out as for ordinary attention and may be too large.</source>
        <translation>Die Architektur ist unbekannt, daher wird der Cache wie bei gewöhnlicher Attention berechnet und ist möglicherweise zu groß.</translation>
    </message>
    <message>
        <source>The size of the cache could not be worked out. Type it as the cache size.</source>
        <translation>Die Größe des Caches ließ sich nicht ermitteln. Geben Sie sie als Cache-Größe ein.</translation>
    </message>
    <message>
        <source>Which layers use the sliding window could not be worked out, so all count as full attention.</source>
        <translation>Welche Schichten das Sliding Window nutzen, ließ sich nicht ermitteln, daher zählen alle als volle Attention.</translation>
    </message>
    <message>
        <source>How many experts a token uses could not be worked out, so all count as read.</source>
        <translation>Wie viele Experten ein Token nutzt, ließ sich nicht ermitteln, daher zählen alle als gelesen.</translation>
    </message>
    <message>
        <source>A config.json holds no weights, so the size is worked out for the chosen quantisation.</source>
        <translation>Eine config.json enthält keine Gewichte, daher wird die Größe für die gewählte Quantisierung berechnet.</translation>
    </message>
    <message>
        <source>another Tokenline is using it</source>
        <translation>ein anderes Tokenline verwendet die Datei</translation>
    </message>
    <message>
        <source>its folder is read-only or full</source>
        <translation>der Ordner ist schreibgeschützt oder voll</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>Gerät mit %1</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>Modell mit %1</translation>
    </message>
    <message>
        <source>%1 (modified)</source>
        <translation>%1 (geändert)</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 tokens of context</source>
        <translation>%1 Token Kontext</translation>
    </message>
    <message>
        <source>%1 cache</source>
        <translation>%1-Cache</translation>
    </message>
    <message>
        <source>%1 users</source>
        <translation>%1 Nutzer</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>Fitted (%1)</source>
        <translation>Fit (%1)</translation>
    </message>
    <message>
        <source>Expected (%1)</source>
        <translation>Erwartet (%1)</translation>
    </message>
    <message>
        <source>Generation speed</source>
        <translation>Generierungstempo</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>1 ÷ (%1 read at %2 + %3 in RAM at %4) = %5</source>
        <translation>1 ÷ (%1 gelesen mit %2 + %3 im RAM mit %4) = %5</translation>
    </message>
    <message>
        <source>%1 ÷ %2 read per token = %3</source>
        <translation>%1 ÷ %2 pro Token gelesen = %3</translation>
    </message>
    <message>
        <source>%1 ÷ (%2 of weights read + %3 of cache) = %4</source>
        <translation>%1 ÷ (%2 gelesene Gewichte + %3 Cache) = %4</translation>
    </message>
    <message>
        <source>These speeds do not apply: the model does not fit.</source>
        <translation>Diese Geschwindigkeiten gelten nicht: Das Modell passt nicht in den Speicher.</translation>
    </message>
    <message>
        <source>80% range %1, from runs on this device (%2).</source>
        <translation>80-%-Bereich %1, aus Läufen auf diesem Gerät (%2).</translation>
    </message>
    <message>
        <source>80% range %1, from runs on its architecture (%2).</source>
        <translation>80-%-Bereich %1, aus Läufen auf seiner Architektur (%2).</translation>
    </message>
    <message>
        <source>80% range %1, with no runs on this device or its architecture.</source>
        <translation>80-%-Bereich %1, ohne Läufe auf diesem Gerät oder seiner Architektur.</translation>
    </message>
    <message>
        <source>%1 for all users</source>
        <translation>%1 für alle Nutzer</translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>Anfangs %1</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation>Prompt %1</translation>
    </message>
    <message>
        <source>first token %1</source>
        <translation>erstes Token %1</translation>
    </message>
    <message>
        <source>The bottleneck: %1, with %2 of the time.</source>
        <translation>Der Engpass: %1, mit %2 der Zeit.</translation>
    </message>
    <message>
        <source>Needs %1. Give the memory to see whether it fits.</source>
        <translation>Braucht %1. Geben Sie den Speicher an, um zu sehen, ob es passt.</translation>
    </message>
    <message>
        <source>Needs %1 of the usable %2.</source>
        <translation>Braucht %1 der nutzbaren %2.</translation>
    </message>
    <message>
        <source>System RAM is %1 short of taking the rest.</source>
        <translation>Dem System-RAM fehlen %1, um den Rest aufzunehmen.</translation>
    </message>
    <message>
        <source>Room for its full context of %1 tokens.</source>
        <translation>Platz für den vollen Kontext von %1 Token.</translation>
    </message>
    <message>
        <source>Room for about %1 tokens of context.</source>
        <translation>Platz für etwa %1 Token Kontext.</translation>
    </message>
    <message>
        <source>A typical shape is assumed for this model, so the range is wider.</source>
        <translation>Für dieses Modell wird ein typischer Aufbau angenommen, daher ist der Bereich breiter.</translation>
    </message>
    <message>
        <source>UD mixes differ from file to file, so the size is approximate.</source>
        <translation>UD-Mischungen unterscheiden sich von Datei zu Datei, daher ist die Größe ein Näherungswert.</translation>
    </message>
    <message>
        <source>A typical graphics card is assumed, so the range is wider.</source>
        <translation>Es wird eine typische Grafikkarte angenommen, daher ist der Bereich breiter.</translation>
    </message>
    <message>
        <source>The bandwidth of %1 is unverified.</source>
        <translation>Die Bandbreite von %1 ist ungeprüft.</translation>
    </message>
    <message>
        <source>This model&apos;s shape is unverified.</source>
        <translation>Der Aufbau dieses Modells ist ungeprüft.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 nutzen</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>Kontext %1</translation>
    </message>
    <message>
        <source>One more card</source>
        <translation>Eine Karte mehr</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 Karten</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 Speicher</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>A .tokenline file to open.</source>
        <translation>Eine .tokenline-Datei zum Öffnen.</translation>
    </message>
    <message>
        <source>With no window, write a chart (.png, .svg, .pdf), its table (.csv, .md) or a report (.html).</source>
        <translation>Ohne Fenster ein Diagramm (.png, .svg, .pdf), seine Tabelle (.csv, .md) oder einen Bericht (.html) schreiben.</translation>
    </message>
    <message>
        <source>Export the whole report, also as .pdf.</source>
        <translation>Den ganzen Bericht exportieren, auch als .pdf.</translation>
    </message>
    <message>
        <source>Export the document&apos;s scenes, or else the built-in lessons, as a handout.</source>
        <translation>Die Szenen des Dokuments, sonst die mitgelieferten Lektionen, als Handout exportieren.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Speed against context</source>
        <translation>Geschwindigkeit nach Kontextlänge</translation>
    </message>
    <message>
        <source>%1 at %2 tokens</source>
        <translation>%1 bei %2 Token</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>nutzbar</translation>
    </message>
    <message>
        <source>Measured (%1)</source>
        <translation>Gemessen (%1)</translation>
    </message>
    <message>
        <source>Measured at %1</source>
        <translation>Gemessen bei %1</translation>
    </message>
    <message>
        <source>Measurements: %1.</source>
        <translation>Messungen: %1.</translation>
    </message>
    <message>
        <source>Fit, scaled to this bandwidth: %1</source>
        <translation>Fit, auf diese Bandbreite skaliert: %1</translation>
    </message>
    <message>
        <source>Fit: %1, R² %2</source>
        <translation>Fit: %1, R² %2</translation>
    </message>
    <message>
        <source>Spills into RAM</source>
        <translation>Lagert ins RAM aus</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Model size read per token (GB)</source>
        <translation>Pro Token gelesene Modellgröße (GB)</translation>
    </message>
    <message>
        <source>Time per token (ms)</source>
        <translation>Zeit pro Token (ms)</translation>
    </message>
    <message>
        <source>Peak bandwidth: %1</source>
        <translation>Spitzenbandbreite: %1</translation>
    </message>
    <message>
        <source>Time per token against model size</source>
        <translation>Zeit pro Token nach Modellgröße</translation>
    </message>
    <message>
        <source>Published (%1)</source>
        <translation>Veröffentlicht (%1)</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 passt nicht</translation>
    </message>
    <message>
        <source>%1: %2 fitted</source>
        <translation>%1: %2 laut Fit</translation>
    </message>
    <message>
        <source>One token</source>
        <translation>Ein Token</translation>
    </message>
    <message>
        <source>Log axes</source>
        <translation>Log. Achsen</translation>
    </message>
    <message>
        <source>Type the speed that was reported, in tokens/s or in ms per token.</source>
        <translation>Geben Sie die gemeldete Geschwindigkeit ein, in Token/s oder in ms pro Token.</translation>
    </message>
    <message>
        <source>Check a claim</source>
        <translation>Angabe prüfen</translation>
    </message>
    <message>
        <source>It takes at least %1</source>
        <translation>Nötig sind mindestens %1</translation>
    </message>
    <message>
        <source>The claim against what is possible</source>
        <translation>Die Angabe im Vergleich zum Möglichen</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>Angegeben</translation>
    </message>
    <message>
        <source>Tick machines in the table to put them on the shortlist.</source>
        <translation>Haken Sie Rechner in der Tabelle an, um sie auf die Merkliste zu setzen.</translation>
    </message>
    <message>
        <source>Price against speed</source>
        <translation>Preis und Geschwindigkeit</translation>
    </message>
    <message>
        <source>A card still needs a computer.</source>
        <translation>Eine Karte braucht noch einen Rechner.</translation>
    </message>
    <message>
        <source>No machine that passes the filters has a price yet. Type prices into the table.</source>
        <translation>Noch kein Rechner, der die Filter erfüllt, hat einen Preis. Geben Sie Preise in die Tabelle ein.</translation>
    </message>
    <message>
        <source>Best value: nothing cheaper is as fast</source>
        <translation>Preis-Leistungs-Sieger: Nichts Günstigeres ist so schnell</translation>
    </message>
    <message>
        <source>Expected speed of the shortlist</source>
        <translation>Erwartete Geschwindigkeit der Merkliste</translation>
    </message>
    <message>
        <source>Every model on this machine</source>
        <translation>Alle Modelle auf diesem Rechner</translation>
    </message>
    <message>
        <source>No model runs here under these filters.</source>
        <translation>Mit diesen Filtern läuft hier kein Modell.</translation>
    </message>
    <message>
        <source>Expected tokens/s, machine by model</source>
        <translation>Erwartete Token/s nach Rechner und Modell</translation>
    </message>
    <message>
        <source>Tick models in the table to set them against this machine and the shortlist.</source>
        <translation>Haken Sie Modelle in der Tabelle an, um sie auf diesem Rechner und denen der Merkliste zu vergleichen.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Add a build with mixed cards…</source>
        <translation>Kartenmix hinzufügen…</translation>
    </message>
    <message>
        <source>Choose the cards that share one machine.</source>
        <translation>Wählen Sie die Karten, die in einem Rechner stecken.</translation>
    </message>
    <message>
        <source>Choose the device…</source>
        <translation>Gerät wählen…</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>Keine Treffer. Versuchen Sie es mit weniger Wörtern.</translation>
    </message>
    <message>
        <source>type…</source>
        <translation>eingeben…</translation>
    </message>
    <message>
        <source>Click to type today&apos;s price of one device. Clear it to go back.</source>
        <translation>Klicken Sie, um den heutigen Preis eines Geräts einzugeben. Leeren Sie das Feld zum Zurücksetzen.</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>Go back to the preset&apos;s value</source>
        <translation>Zurück zum Wert der Vorlage</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Open a model file…</source>
        <translation>Modelldatei öffnen…</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Läufe: %1</translation>
    </message>
    <message>
        <source>Measured time per token</source>
        <translation>Gemessene Zeit pro Token</translation>
    </message>
    <message>
        <source>Left out of the fit</source>
        <translation>Nicht im Fit</translation>
    </message>
    <message>
        <source>Open, paste or drop the output of llama-bench, llama.cpp, Ollama or mlx-lm, or any table with a size and a speed. Or type runs below.</source>
        <translation>Öffnen Sie die Ausgabe von llama-bench, llama.cpp, Ollama oder mlx-lm oder eine Tabelle mit Größe und Geschwindigkeit, fügen Sie sie ein oder ziehen Sie sie hierher. Oder geben Sie unten Läufe ein.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>Set of runs</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>My runs</source>
        <translation>Meine Läufe</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Gemessen auf</translation>
    </message>
    <message>
        <source>Show other sets too…</source>
        <translation>Weitere Messreihen zeigen…</translation>
    </message>
    <message>
        <source>Bring measurements</source>
        <translation>Messungen importieren</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Or drop files on the window. Runs join the chosen set if it is yours.</source>
        <translation>Oder ziehen Sie Dateien ins Fenster. Die Läufe kommen in die gewählte Messreihe, wenn es Ihre eigene ist.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Measure its memory</source>
        <translation>Speicher messen</translation>
    </message>
    <message>
        <source>Time Ollama&apos;s models</source>
        <translation>Ollama-Modelle messen</translation>
    </message>
    <message>
        <source>No line yet.</source>
        <translation>Noch keine Gerade.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Choose their model…</source>
        <translation>Modell zuordnen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Size read, such as 4.9 GB</source>
        <translation>Gelesene Größe, z. B. 4,9 GB</translation>
    </message>
    <message>
        <source>45 tokens/s or 22 ms</source>
        <translation>45 t/s oder 22 ms</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Which model was “%1”? Runs affected: %2.</source>
        <translation>Welches Modell war „%1“? Betroffene Läufe: %2.</translation>
    </message>
    <message>
        <source>Edit a run</source>
        <translation>Lauf bearbeiten</translation>
    </message>
    <message>
        <source>Reading measurements…</source>
        <translation>Messungen werden gelesen…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Runs added: %1.</source>
        <translation>Hinzugefügte Läufe: %1.</translation>
    </message>
    <message>
        <source>Add runs</source>
        <translation>Läufe hinzufügen</translation>
    </message>
    <message>
        <source>Use it in the Calculator for “%1”? It is below the peak that presets give, so estimates will be cautious.</source>
        <translation>Den Wert im Kalkulator für „%1“ verwenden? Er liegt unter dem Spitzenwert der Vorlagen, daher fallen die Schätzungen vorsichtig aus.</translation>
    </message>
    <message>
        <source>Each is loaded, timed and unloaded. Nothing is downloaded. A line needs at least two sizes.</source>
        <translation>Jedes wird geladen, gemessen und entladen. Nichts wird heruntergeladen. Eine Gerade braucht mindestens zwei Größen.</translation>
    </message>
    <message>
        <source>Timing Ollama&apos;s models…</source>
        <translation>Ollama-Modelle werden gemessen…</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>Dieser Rechner wird untersucht…</translation>
    </message>
    <message>
        <source>Measuring memory bandwidth…</source>
        <translation>Speicherbandbreite wird gemessen…</translation>
    </message>
    <message>
        <source>Asking Ollama for its models…</source>
        <translation>Modelle werden bei Ollama abgefragt…</translation>
    </message>
    <message>
        <source>Ollama has no models yet. Pull two or more of different sizes.</source>
        <translation>Ollama hat noch keine Modelle. Laden Sie mindestens zwei verschiedener Größe herunter.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Kalkulator</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Keep this line</source>
        <translation>Gerade merken</translation>
    </message>
    <message>
        <source>Lock axes</source>
        <translation>Achsen fixieren</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Textausgabe</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>My scenes</source>
        <translation>Meine Szenen</translation>
    </message>
    <message>
        <source>Capture a scene</source>
        <translation>Szene festhalten</translation>
    </message>
    <message>
        <source>These names in the answer are filled in live: %1</source>
        <translation>Diese Namen in der Antwort werden live ausgefüllt: %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>How fast will it be?</source>
        <translation>Wie schnell wird es sein?</translation>
    </message>
    <message>
        <source>At most {ceiling}, and probably about {expected}.</source>
        <translation>Höchstens {ceiling} und wahrscheinlich etwa {expected}.</translation>
    </message>
    <message>
        <source>Controls to show</source>
        <translation>Sichtbare Regler</translation>
    </message>
    <message>
        <source>Tick the scenes to remove.</source>
        <translation>Haken Sie die zu entfernenden Szenen an.</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>The questions come first, and the answers on a page of their own.</source>
        <translation>Zuerst kommen die Fragen, die Antworten stehen auf einer eigenen Seite.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>Time per token = %1</source>
        <translation>Zeit pro Token = %1</translation>
    </message>
    <message>
        <source>A language model writes one token at a time. For each one it reads all of its active weights from memory, does a little arithmetic with them, and picks what comes next. Then it starts again from the top. The arithmetic is quick, but the reading is not, so the memory sets the pace of every word that you see here.</source>
        <translation>Ein Sprachmodell schreibt ein Token nach dem anderen. Für jedes liest es alle seine aktiven Gewichte aus dem Speicher, rechnet ein wenig damit und wählt aus, was als Nächstes kommt. Dann beginnt es wieder von vorn. Das Rechnen geht schnell, das Lesen nicht, und so bestimmt der Speicher das Tempo jedes Wortes, das Sie hier sehen.</translation>
    </message>
    <message>
        <source>Reading pace</source>
        <translation>Lesetempo</translation>
    </message>
    <message>
        <source>%1 words/s; people read about %2</source>
        <translation>%1 Wörter/s; Menschen lesen etwa %2</translation>
    </message>
    <message>
        <source>Reading the prompt: %1</source>
        <translation>Prompt wird gelesen: %1</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>My presets</source>
        <translation>Meine Vorlagen</translation>
    </message>
    <message>
        <source>Tick the presets to remove.</source>
        <translation>Haken Sie die zu entfernenden Vorlagen an.</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>In die Zwischenablage kopieren</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Only the first %1 runs are listed. Export the table for all of them.</source>
        <translation>Nur die ersten %1 Läufe sind aufgeführt. Exportieren Sie die Tabelle, um alle zu erhalten.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Each token reads every active weight and the cache once, so the ceiling is bandwidth divided by bytes read. The expected speed adds the costs of arithmetic, layers and hand-overs, with constants fitted to published runs; its range holds about 80% of runs that the fit did not see. A fitted line is least squares through measurements. Sizes and bandwidth are decimal (GB), and memory is binary (GiB).</source>
        <translation>Jedes Token liest alle aktiven Gewichte und den Cache einmal, daher ist die Obergrenze die Bandbreite geteilt durch die gelesenen Bytes. Die erwartete Geschwindigkeit berücksichtigt zusätzlich den Aufwand für Rechnen, Schichten und Übergaben, mit Konstanten, die an veröffentlichte Läufe angepasst wurden; ihr Bereich enthält etwa 80 % der Läufe, die nicht in die Anpassung eingingen. Eine Ausgleichsgerade wird nach der Methode der kleinsten Quadrate durch Messungen gelegt. Größen und Bandbreite sind dezimal (GB), Speicher ist binär (GiB).</translation>
    </message>
    <message>
        <source>Sources and version</source>
        <translation>Quellen und Version</translation>
    </message>
    <message>
        <source>How fast does a language model write?</source>
        <translation>Wie schnell schreibt ein Sprachmodell?</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Tokenline closed with unsaved work on %1. Restore it?</source>
        <translation>Tokenline wurde am %1 mit ungespeicherten Änderungen beendet. Wiederherstellen?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Export chart…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>Bericht erstellen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo:</source>
        <translation>Rückgängig:</translation>
    </message>
    <message>
        <source>Redo:</source>
        <translation>Wiederholen:</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Unterricht</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>About Tokenline</source>
        <translation>Über Tokenline</translation>
    </message>
    <message>
        <source>Tokenline says how fast a language model will generate on given hardware, and whether it fits. It is free software under the GNU GPL, version 3.</source>
        <translation>Tokenline zeigt, wie schnell ein Sprachmodell auf einer bestimmten Hardware generiert und ob es in den Speicher passt. Es ist freie Software unter der GNU GPL, Version 3.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Save the changes to this document?</source>
        <translation>Änderungen an diesem Dokument speichern?</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>It ran partly on the CPU, so its point is left out of the line.</source>
        <translation>Es lief teilweise auf der CPU, daher geht sein Punkt nicht in die Gerade ein.</translation>
    </message>
    <message>
        <source>A GPU with a bandwidth above %1 may have held the model.</source>
        <translation>Eine GPU mit mehr als %1 Bandbreite könnte das Modell enthalten haben.</translation>
    </message>
    <message>
        <source>These also work: %1.</source>
        <translation>Ebenfalls möglich: %1.</translation>
    </message>
    <message>
        <source>Two runs always lie on a line. Add a third to see how sure it is.</source>
        <translation>Zwei Messungen liegen immer auf einer Geraden. Eine dritte zeigt, wie sicher sie ist.</translation>
    </message>
    <message>
        <source>The context and the prompt are past this model&apos;s limit of %1 tokens.</source>
        <translation>Kontext und Prompt überschreiten die Grenze dieses Modells von %1 Token.</translation>
    </message>
    <message>
        <source>Least squares through: %1</source>
        <translation>Kleinste Quadrate durch: %1</translation>
    </message>
    <message>
        <source>The band should hold 95% of further runs.</source>
        <translation>Das Band sollte 95 % weiterer Messungen enthalten.</translation>
    </message>
    <message>
        <source>Active parameters cannot be more than all parameters.</source>
        <translation>Die aktiven Parameter können nicht mehr sein als alle Parameter.</translation>
    </message>
    <message>
        <source>The file size is parameters × bits ÷ 8.</source>
        <translation>Die Dateigröße ist Parameter × Bit ÷ 8.</translation>
    </message>
    <message>
        <source>Say what a column is with a flag such as %1; --help lists the meanings.</source>
        <translation>Geben Sie mit einer Option wie %1 an, was eine Spalte enthält; --help listet die Bedeutungen auf.</translation>
    </message>
    <message>
        <source>What a table&apos;s column is, by its heading or number. A size or a time may add its unit, as in size:GB. One of: %1.</source>
        <translation>Was eine Tabellenspalte enthält, nach Überschrift oder Nummer. Bei Größe oder Zeit kann die Einheit folgen, wie in size:GB. Möglich sind: %1.</translation>
    </message>
    <message>
        <source>Keep the --column answers for every table with the same headings.</source>
        <translation>Die Angaben aus --column für alle Tabellen mit denselben Überschriften merken.</translation>
    </message>
    <message>
        <source>Sliding cache and state</source>
        <translation>Sliding-Cache und Zustand</translation>
    </message>
    <message>
        <source>Search the platforms that cards go in.</source>
        <translation>Plattformen für Karten durchsuchen.</translation>
    </message>
    <message>
        <source>Other runs</source>
        <translation>Weitere Läufe</translation>
    </message>
    <message>
        <source>Measured on %1.</source>
        <translation>Gemessen auf %1.</translation>
    </message>
    <message>
        <source>Not shown: %1. --json lists them all.</source>
        <translation>Nicht angezeigt: %1. --json listet alle auf.</translation>
    </message>
    <message>
        <source>No timings were found. Expected the output of llama.cpp or one of its benchmarks, Ollama, LM Studio, mlx-lm or vLLM, or a table with a speed or time column.</source>
        <translation>Keine Zeitmessungen gefunden. Erwartet wird die Ausgabe von llama.cpp oder einem seiner Benchmarks, Ollama, LM Studio, mlx-lm oder vLLM oder eine Tabelle mit einer Geschwindigkeits- oder Zeitspalte.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Other run</source>
        <translation>Weiterer Lauf</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generierung</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Speculative, %1 accepted</source>
        <translation>Spekulativ, %1 akzeptiert</translation>
    </message>
    <message>
        <source>Speculative</source>
        <translation>Spekulativ</translation>
    </message>
    <message>
        <source>To use your account, set HF_TOKEN or run “hf auth login”.</source>
        <translation>Um Ihr Konto zu nutzen, setzen Sie HF_TOKEN oder führen Sie „hf auth login“ aus.</translation>
    </message>
    <message>
        <source>This does not name a model on Hugging Face. Give hf:OWNER/REPO, hf:OWNER/REPO:QUANT or the address of the model&apos;s page.</source>
        <translation>Das bezeichnet kein Modell auf Hugging Face. Geben Sie hf:OWNER/REPO, hf:OWNER/REPO:QUANT oder die Adresse der Modellseite an.</translation>
    </message>
    <message>
        <source>To look it up on Hugging Face, write %1.</source>
        <translation>Um es auf Hugging Face nachzuschlagen, schreiben Sie %1.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT must be an address that starts with https:// or http://.</source>
        <translation>HF_ENDPOINT muss eine Adresse sein, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set, so Hugging Face is not asked. Models that you read before still work.</source>
        <translation>HF_HUB_OFFLINE ist gesetzt, daher wird Hugging Face nicht abgefragt. Bereits gelesene Modelle funktionieren weiterhin.</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2). Check whether you are offline. Models that you read before still work.</source>
        <translation>%1 ist nicht erreichbar (%2). Prüfen Sie, ob Sie offline sind. Bereits gelesene Modelle funktionieren weiterhin.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try again later.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The repository was not found. Either its name is wrong, or it is private.</source>
        <translation>Das Repository wurde nicht gefunden. Entweder ist der Name falsch oder es ist privat.</translation>
    </message>
    <message>
        <source>The repository has no such branch, tag or commit.</source>
        <translation>Im Repository gibt es keinen solchen Branch, Tag oder Commit.</translation>
    </message>
    <message>
        <source>A file of the model was not found. The repository may have just changed, so try again.</source>
        <translation>Eine Datei des Modells wurde nicht gefunden. Vielleicht wurde das Repository gerade geändert; versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The model is gated. Accept its terms on its Hugging Face page, or use an open copy of it.</source>
        <translation>Das Modell ist zugangsbeschränkt. Akzeptieren Sie die Bedingungen auf seiner Hugging-Face-Seite oder nutzen Sie eine frei zugängliche Kopie.</translation>
    </message>
    <message>
        <source>The model is gated, and your token has no access to it. Accept its terms on its Hugging Face page, and let the token read gated repositories.</source>
        <translation>Das Modell ist zugangsbeschränkt, und Ihr Zugriffstoken hat keinen Zugang. Akzeptieren Sie die Bedingungen auf seiner Hugging-Face-Seite und erlauben Sie dem Token, beschränkte Repositorys zu lesen.</translation>
    </message>
    <message>
        <source>Hugging Face refused your token. Renew it in HF_TOKEN, or run “hf auth login” again.</source>
        <translation>Hugging Face hat Ihr Zugriffstoken abgelehnt. Erneuern Sie es in HF_TOKEN oder führen Sie „hf auth login“ erneut aus.</translation>
    </message>
    <message>
        <source>The server replied with an error: %1</source>
        <translation>Der Server hat mit einem Fehler geantwortet: %1</translation>
    </message>
    <message>
        <source>The server redirected too often, or to an address that is not safe to follow.</source>
        <translation>Der Server hat zu oft oder an eine unsichere Adresse weitergeleitet.</translation>
    </message>
    <message>
        <source>The server sends only whole files, so the header cannot be read without downloading the model.</source>
        <translation>Der Server sendet nur ganze Dateien, daher lässt sich der Header nicht lesen, ohne das Modell herunterzuladen.</translation>
    </message>
    <message>
        <source>The reply is not what was asked for. A proxy or a sign-in page may be in the way, or the repository has just changed.</source>
        <translation>Die Antwort entspricht nicht der Anfrage. Vielleicht ist ein Proxy oder eine Anmeldeseite im Weg, oder das Repository wurde gerade geändert.</translation>
    </message>
    <message>
        <source>The repository holds no GGUF file and no config.json. For an adapter, give its base model.</source>
        <translation>Das Repository enthält weder eine GGUF-Datei noch eine config.json. Geben Sie bei einem Adapter das Basismodell an.</translation>
    </message>
    <message>
        <source>Name one of its models after a colon: %1.</source>
        <translation>Nennen Sie nach einem Doppelpunkt eines der Modelle: %1.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>Received so far: %1 MB</source>
        <translation>Bisher empfangen: %1 MB</translation>
    </message>
    <message>
        <source>a test that is neither a prompt nor generation</source>
        <translation>ein Test, der weder Prompt noch Generierung ist</translation>
    </message>
    <message>
        <source>a speed that could be each user&apos;s or the total</source>
        <translation>eine Geschwindigkeit, die pro Nutzer oder insgesamt gelten könnte</translation>
    </message>
    <message>
        <source>a reply that shared the server for part of its time</source>
        <translation>eine Antwort, die sich den Server zeitweise teilte</translation>
    </message>
    <message>
        <source>a prompt that was cached or too short to time</source>
        <translation>ein Prompt, der im Cache lag oder zum Messen zu kurz war</translation>
    </message>
    <message>
        <source>a table that the model may have written in its reply</source>
        <translation>eine Tabelle, die das Modell in seiner Antwort geschrieben haben könnte</translation>
    </message>
    <message>
        <source>a row with more or fewer values than there are columns</source>
        <translation>eine Zeile mit mehr oder weniger Werten als Spalten</translation>
    </message>
    <message>
        <source>The table was not read.</source>
        <translation>Die Tabelle wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The columns were read as you said for a table with these headings.</source>
        <translation>Die Spalten wurden so gelesen, wie Sie es für eine Tabelle mit diesen Überschriften festgelegt haben.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>A whole computer: a preset, or one of your own such as my-machine.</source>
        <translation>Ein ganzer Rechner: eine Vorlage oder ein eigener wie my-machine.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>The board and CPU around the cards, such as am4.</source>
        <translation>Mainboard und CPU zu den Karten, etwa am4.</translation>
    </message>
    <message>
        <source>Kind of RAM</source>
        <translation>RAM-Typ</translation>
    </message>
    <message>
        <source>Such as DDR4-3200, or DDR5-4800 x12 for twelve channels.</source>
        <translation>Etwa DDR4-3200 oder DDR5-4800 x12 für zwölf Kanäle.</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU-Kerne</translation>
    </message>
    <message>
        <source>They set the speed of whatever runs on the CPU.</source>
        <translation>Sie bestimmen das Tempo von allem, was auf der CPU läuft.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>What joins the cards: pcie, a slot such as pcie4x8, or fabric.</source>
        <translation>Was die Karten verbindet: pcie, ein Steckplatz wie pcie4x8 oder fabric.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>A desktop takes some of one card&apos;s memory, and macOS has limits of its own.</source>
        <translation>Ein Desktop belegt etwas Speicher einer Karte, und macOS hat eigene Limits.</translation>
    </message>
    <message>
        <source>RAM bandwidth</source>
        <translation>RAM-Bandbreite</translation>
    </message>
    <message>
        <source>Of the computer around a card, in GB/s, whatever its kind of RAM.</source>
        <translation>Die des Rechners, in dem die Karte steckt, in GB/s; ersetzt die seines RAM-Typs.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Typical figures for the context, the prompt, the reply and the users.</source>
        <translation>Typische Werte für Kontext, Prompt, Antwort und Nutzer.</translation>
    </message>
    <message>
        <source>Allocated for each user, such as 4096 or 32k.</source>
        <translation>Pro Nutzer reserviert, etwa 4096 oder 32k.</translation>
    </message>
    <message>
        <source>Tokens cached</source>
        <translation>Token im Cache</translation>
    </message>
    <message>
        <source>Already in the cache when the prompt arrives. Blank takes the context as full.</source>
        <translation>Schon im Cache, wenn der Prompt eintrifft. Ohne Angabe gilt der Kontext als voll.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Micro-Batch</translation>
    </message>
    <message>
        <source>The prompt tokens that llama.cpp takes at a time (-ub).</source>
        <translation>Die Prompt-Token, die llama.cpp auf einmal verarbeitet (-ub).</translation>
    </message>
    <message>
        <source>Share of memory</source>
        <translation>Speicheranteil</translation>
    </message>
    <message>
        <source>The part of each card that vLLM or SGLang takes, such as 0.9.</source>
        <translation>Der Anteil jeder Karte, den vLLM oder SGLang belegt, etwa 0.9.</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>Vision</translation>
    </message>
    <message>
        <source>Whether the model&apos;s vision projector is loaded.</source>
        <translation>Ob der Vision-Projektor des Modells geladen wird.</translation>
    </message>
    <message>
        <source>New tokens to read, on top of what is cached, before the reply starts.</source>
        <translation>Neue Token, die zusätzlich zum Cache gelesen werden, bevor die Antwort beginnt.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Coding agent</source>
        <translation>Coding-Agent</translation>
    </message>
    <message>
        <source>Long document</source>
        <translation>Langes Dokument</translation>
    </message>
    <message>
        <source>Team server</source>
        <translation>Team-Server</translation>
    </message>
    <message>
        <source>Linux desktop</source>
        <translation>Linux-Desktop</translation>
    </message>
    <message>
        <source>Linux, no desktop</source>
        <translation>Linux ohne Desktop</translation>
    </message>
    <message>
        <source>At the slowest</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At the fastest</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>For all users</source>
        <translation>Für alle Nutzer</translation>
    </message>
    <message>
        <source>Prompt speed</source>
        <translation>Prompt-Tempo</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Memory needed</source>
        <translation>Speicherbedarf</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Context too long</source>
        <translation>Kontext zu lang</translation>
    </message>
    <message>
        <source>yours; also %1</source>
        <translation>Ihr Preis; auch %1</translation>
    </message>
    <message>
        <source>document&apos;s</source>
        <translation>aus Dokument</translation>
    </message>
    <message>
        <source>document&apos;s; yours %1</source>
        <translation>aus Dokument; Ihr Preis %1</translation>
    </message>
    <message>
        <source>The context is past the model&apos;s own limit</source>
        <translation>Der Kontext überschreitet das Limit des Modells</translation>
    </message>
    <message>
        <source>All experts and %1 of %2 layers (%3) run on the CPU.</source>
        <translation>Alle Experten und %1 von %2 Schichten (%3) laufen auf der CPU.</translation>
    </message>
    <message>
        <source>%1 of %2 layers (%3) run on the CPU.</source>
        <translation>%1 von %2 Schichten (%3) laufen auf der CPU.</translation>
    </message>
    <message>
        <source>The experts of %1 of %2 layers (%3) run on the CPU.</source>
        <translation>Die Experten von %1 der %2 Schichten (%3) laufen auf der CPU.</translation>
    </message>
    <message>
        <source>Fits with the limit raised</source>
        <translation>Passt mit erhöhtem Limit</translation>
    </message>
    <message>
        <source>Experts in RAM</source>
        <translation>Experten im RAM</translation>
    </message>
    <message>
        <source>Needs %1, but %2 may use %3.</source>
        <translation>Braucht %1, aber %2 darf nur %3 nutzen.</translation>
    </message>
    <message>
        <source>Needs %1 of the usable %2, which leaves little to spare.</source>
        <translation>Braucht %1 der nutzbaren %2, es bleibt also wenig Reserve.</translation>
    </message>
    <message>
        <source>Ollama keeps it on one card.</source>
        <translation>Ollama belässt es auf einer Karte.</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Raise the limit</source>
        <translation>Limit erhöhen</translation>
    </message>
    <message>
        <source>%1 of RAM</source>
        <translation>%1 RAM</translation>
    </message>
    <message>
        <source>To raise it to %1, set the graphics memory in the driver&apos;s settings or the BIOS.</source>
        <translation>Zum Erhöhen auf %1 stellen Sie den Grafikspeicher in den Treibereinstellungen oder im BIOS ein.</translation>
    </message>
    <message>
        <source>To raise it to %1: %2</source>
        <translation>Zum Erhöhen auf %1: %2</translation>
    </message>
    <message>
        <source>To raise it to %1, boot Linux with %2.</source>
        <translation>Zum Erhöhen auf %1 starten Sie Linux mit %2.</translation>
    </message>
    <message>
        <source>The architecture “%1” is unknown, so its weights cannot be counted from a config.</source>
        <translation>Die Architektur „%1“ ist unbekannt, daher lassen sich ihre Gewichte nicht anhand einer Konfigurationsdatei zählen.</translation>
    </message>
    <message>
        <source>These settings may change the count of weights, and are not understood: %1.</source>
        <translation>Diese Einstellungen können die Zahl der Gewichte ändern und sind unbekannt: %1.</translation>
    </message>
    <message>
        <source>The size cannot be worked out, as this part of the quantisation is not understood: %1.</source>
        <translation>Die Größe lässt sich nicht ermitteln, da dieser Teil der Quantisierung unbekannt ist: %1.</translation>
    </message>
    <message>
        <source>A config.json holds no weights, so the size is worked out from the quantisation that it describes.</source>
        <translation>Eine config.json enthält keine Gewichte, daher wird die Größe aus der darin beschriebenen Quantisierung berechnet.</translation>
    </message>
    <message>
        <source>The weights are packed in an unknown way. Their size is exact, but their count is a guess.</source>
        <translation>Die Gewichte sind auf unbekannte Weise gepackt. Ihre Größe ist exakt, ihre Anzahl aber geschätzt.</translation>
    </message>
    <message>
        <source>This quantisation may need a program that is not among the runtimes. Its speed is estimated as for vLLM.</source>
        <translation>Diese Quantisierung braucht vielleicht ein Programm, das nicht unter den Runtimes ist. Die Geschwindigkeit wird wie für vLLM geschätzt.</translation>
    </message>
    <message>
        <source>Open its weights instead (the safetensors folder or a GGUF file), or type its parameters and file size.</source>
        <translation>Öffnen Sie stattdessen die Gewichte (den safetensors-Ordner oder eine GGUF-Datei) oder geben Sie Parameter und Dateigröße ein.</translation>
    </message>
    <message>
        <source>The most cards that this platform holds: %1.</source>
        <translation>Höchstzahl der Karten auf dieser Plattform: %1.</translation>
    </message>
    <message>
        <source>No NVLink or Infinity Fabric joins these cards.</source>
        <translation>Diese Karten lassen sich weder per NVLink noch per Infinity Fabric verbinden.</translation>
    </message>
    <message>
        <source>llama.cpp and Ollama load GGUF, MLX its own files, and vLLM and SGLang AWQ, GPTQ and FP8.</source>
        <translation>llama.cpp und Ollama laden GGUF, MLX seine eigenen Dateien, vLLM und SGLang laden AWQ, GPTQ und FP8.</translation>
    </message>
    <message>
        <source>MLX needs Apple silicon. vLLM and SGLang need an NVIDIA or AMD GPU, and vLLM also runs on Arc Pro.</source>
        <translation>MLX braucht Apple Silicon. vLLM und SGLang brauchen eine GPU von NVIDIA oder AMD; vLLM läuft auch auf Arc Pro.</translation>
    </message>
    <message>
        <source>vLLM and SGLang need a recent GPU: NVIDIA from Turing (compute capability 7.5) on, or AMD&apos;s RDNA 3 or CDNA. vLLM also runs on Arc Pro.</source>
        <translation>vLLM und SGLang brauchen eine neuere GPU: NVIDIA ab Turing (Compute Capability 7.5) oder AMDs RDNA 3 oder CDNA. vLLM läuft auch auf Arc Pro.</translation>
    </message>
    <message>
        <source>The back end must be one that both the runtime and every device have.</source>
        <translation>Das Backend muss von der Runtime und von jedem Gerät unterstützt werden.</translation>
    </message>
    <message>
        <source>vLLM and SGLang keep an f16 or fp8 cache; the other runtimes keep f16, q8_0 or q4_0.</source>
        <translation>vLLM und SGLang nutzen einen f16- oder fp8-Cache, die anderen Runtimes f16, q8_0 oder q4_0.</translation>
    </message>
    <message>
        <source>A quantised cache needs flash attention.</source>
        <translation>Ein quantisierter Cache braucht Flash Attention.</translation>
    </message>
    <message>
        <source>MLX cannot quantise the cache of a model with sliding layers.</source>
        <translation>MLX kann den Cache eines Modells mit Sliding-Window-Schichten nicht quantisieren.</translation>
    </message>
    <message>
        <source>Ollama has no tensor split.</source>
        <translation>Ollama kann nicht nach Tensoren aufteilen.</translation>
    </message>
    <message>
        <source>A tensor split needs the model&apos;s %1 attention heads, and its key heads, to divide among the %2 cards.</source>
        <translation>Für eine Aufteilung nach Tensoren müssen sich die %1 Attention-Heads des Modells und seine Key-Heads gleichmäßig auf die %2 Karten verteilen lassen.</translation>
    </message>
    <message>
        <source>Only llama.cpp and Ollama run part of a model on the CPU.</source>
        <translation>Nur llama.cpp und Ollama führen einen Teil eines Modells auf der CPU aus.</translation>
    </message>
    <message>
        <source>Ollama has no setting for expert layers; it moves them by itself.</source>
        <translation>Ollama hat keine Einstellung für MoE-Schichten; es verschiebt sie selbst.</translation>
    </message>
    <message>
        <source>Only a mixture of experts has expert layers.</source>
        <translation>Nur ein Mixture-of-Experts-Modell hat MoE-Schichten.</translation>
    </message>
    <message>
        <source>The runtime refuses to start unless its share of the memory is free, but only %1 is free.</source>
        <translation>Die Runtime startet nur, wenn ihr Speicheranteil frei ist; frei sind aber nur %1.</translation>
    </message>
    <message>
        <source>The context must hold the turn: what is cached, the prompt and the reply come to %1 tokens.</source>
        <translation>Die Runde muss in den Kontext passen: Cache-Inhalt, Prompt und Antwort ergeben %1 Token.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 Kerne</translation>
    </message>
    <message>
        <source>%1 of %2 tokens of context in use</source>
        <translation>%1 von %2 Token Kontext belegt</translation>
    </message>
    <message>
        <source>split by tensors</source>
        <translation>nach Tensoren aufgeteilt</translation>
    </message>
    <message>
        <source>%1 is now: %2.</source>
        <translation>%1 ist jetzt: %2.</translation>
    </message>
    <message>
        <source>Put your own file or repository in place of MODEL.</source>
        <translation>Ersetzen Sie MODEL durch Ihre Datei oder Ihr Repository.</translation>
    </message>
    <message>
        <source>Quit any running Ollama first: it reads these settings only as it starts.</source>
        <translation>Beenden Sie zuerst ein laufendes Ollama: Es liest diese Einstellungen nur beim Start.</translation>
    </message>
    <message>
        <source>On Windows, run this inside WSL.</source>
        <translation>Führen Sie dies unter Windows in WSL aus.</translation>
    </message>
    <message>
        <source>-ts lists the largest card first; check that llama-server --list-devices does too.</source>
        <translation>-ts nennt die größte Karte zuerst; prüfen Sie, ob llama-server --list-devices das auch tut.</translation>
    </message>
    <message>
        <source>This runtime loads vision if the model has it, so use a text-only copy of the model.</source>
        <translation>Diese Runtime lädt den Vision-Teil, wenn das Modell einen hat; nutzen Sie daher eine reine Textversion.</translation>
    </message>
    <message>
        <source>This starts one machine; joining several takes the runtime&apos;s cluster set-up.</source>
        <translation>Dies startet einen Rechner; um mehrere zu verbinden, ist die Cluster-Einrichtung der Runtime nötig.</translation>
    </message>
    <message>
        <source>A turn reads %1 tokens at %2 and writes %3, with about %4 in the cache.</source>
        <translation>Eine Runde liest %1 Token mit %2 und schreibt %3, bei etwa %4 im Cache.</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>The context is enlarged to %1 tokens, to hold the prompt.</source>
        <translation>Der Kontext wird auf %1 Token vergrößert, damit der Prompt hineinpasst.</translation>
    </message>
    <message>
        <source>Ollama serves this model to one user at a time, so the others wait.</source>
        <translation>Ollama bedient mit diesem Modell nur einen Nutzer zugleich, die anderen warten.</translation>
    </message>
    <message>
        <source>That system does not run on this machine, so %1 is assumed.</source>
        <translation>Dieses System läuft nicht auf diesem Rechner, daher wird %1 angenommen.</translation>
    </message>
    <message>
        <source>It is slower than the %1 tokens/s that the job wants.</source>
        <translation>Das ist langsamer als die %1 Token/s, die die Aufgabe verlangt.</translation>
    </message>
    <message>
        <source>The nearest set-up that runs is shown.</source>
        <translation>Gezeigt wird die ähnlichste lauffähige Konfiguration.</translation>
    </message>
    <message>
        <source>Ollama passes over these integrated graphics and uses the CPU, unless another back end is chosen.</source>
        <translation>Ollama übergeht diese integrierte Grafik und nutzt die CPU, sofern kein anderes Backend gewählt ist.</translation>
    </message>
    <message>
        <source>The chosen runs are faster than this machine&apos;s ceiling, so they give no fitted speed. Say in Measurements what they were measured on.</source>
        <translation>Die gewählten Läufe sind schneller als die Obergrenze dieses Rechners und ergeben daher keine Geschwindigkeit laut Fit. Geben Sie unter Messungen an, worauf sie gemessen wurden.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht benötigt</translation>
    </message>
    <message>
        <source>Model or name of the run</source>
        <translation>Modell oder Name des Laufs</translation>
    </message>
    <message>
        <source>Tokens/s for each user</source>
        <translation>Token/s pro Nutzer</translation>
    </message>
    <message>
        <source>Tokens/s over all users</source>
        <translation>Token/s für alle Nutzer</translation>
    </message>
    <message>
        <source>Prompt tokens/s</source>
        <translation>Prompt-Token/s</translation>
    </message>
    <message>
        <source>Time per token</source>
        <translation>Zeit pro Token</translation>
    </message>
    <message>
        <source>Time to generate the reply</source>
        <translation>Generierungszeit der Antwort</translation>
    </message>
    <message>
        <source>Size read per token</source>
        <translation>Gelesene Größe pro Token</translation>
    </message>
    <message>
        <source>Test, such as tg128</source>
        <translation>Test, etwa tg128</translation>
    </message>
    <message>
        <source>Context in use</source>
        <translation>Belegter Kontext</translation>
    </message>
    <message>
        <source>Tokens in the prompt</source>
        <translation>Token im Prompt</translation>
    </message>
    <message>
        <source>Tokens generated</source>
        <translation>Generierte Token</translation>
    </message>
    <message>
        <source>Share of drafts accepted</source>
        <translation>Anteil akzeptierter Entwürfe</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Lernende Person</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Context allocated</source>
        <translation>Reservierter Kontext</translation>
    </message>
    <message>
        <source>Drafter</source>
        <translation>Entwurfsmodell</translation>
    </message>
    <message>
        <source>Tokens drafted</source>
        <translation>Entworfene Token</translation>
    </message>
    <message>
        <source>Another setting</source>
        <translation>Andere Einstellung</translation>
    </message>
    <message>
        <source>No column of this table is known to be a speed or a time.</source>
        <translation>Keine Spalte dieser Tabelle ist als Geschwindigkeit oder Zeit erkennbar.</translation>
    </message>
    <message>
        <source>The columns %1 seem to mean the same.</source>
        <translation>Die Spalten %1 scheinen dasselbe zu bedeuten.</translation>
    </message>
    <message>
        <source>The column %1 has no unit.</source>
        <translation>Die Spalte %1 hat keine Einheit.</translation>
    </message>
    <message>
        <source>The time in %1 needs a column of tokens generated.</source>
        <translation>Die Zeit in %1 braucht eine Spalte mit den generierten Token.</translation>
    </message>
    <message>
        <source>The column “%1” was taken as: %2.</source>
        <translation>Die Spalte „%1“ wurde gelesen als: %2.</translation>
    </message>
    <message>
        <source>access was denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>Fitted line and rows</source>
        <translation>Ausgleichsgerade und Zeilen</translation>
    </message>
    <message>
        <source>It does not run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>The rows below do not apply.</source>
        <translation>Die Zeilen unten gelten nicht.</translation>
    </message>
    <message>
        <source>tokens/s each</source>
        <translation>Token/s je Nutzer</translation>
    </message>
    <message>
        <source>tokens/s expected</source>
        <translation>Token/s erwartet</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>likely %1</source>
        <translation>wohl %1</translation>
    </message>
    <message>
        <source>to first token</source>
        <translation>bis 1. Token</translation>
    </message>
    <message>
        <source>for a turn</source>
        <translation>pro Runde</translation>
    </message>
    <message>
        <source>Make it fit first.</source>
        <translation>Erst muss es passen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>Auf der GPU</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>Auf der CPU</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>* spills into system RAM; – does not fit, or the context is too long for the model.</source>
        <translation>* lagert ins System-RAM aus; – passt nicht, oder der Kontext ist für das Modell zu lang.</translation>
    </message>
    <message>
        <source>Tokens in the cache</source>
        <translation>Token im Cache</translation>
    </message>
    <message>
        <source>Such a model stops fitting</source>
        <translation>Ab hier passt so ein Modell nicht</translation>
    </message>
    <message>
        <source>Such a model starts to spill</source>
        <translation>Ab hier lagert so ein Modell aus</translation>
    </message>
    <message>
        <source>Runs in the rows shown: %1.</source>
        <translation>Läufe in den gezeigten Zeilen: %1.</translation>
    </message>
    <message>
        <source>Columns of the table</source>
        <translation>Spalten der Tabelle</translation>
    </message>
    <message>
        <source>Say what each column is. Tables with the same headings will be read this way from now on.</source>
        <translation>Geben Sie an, was jede Spalte enthält. Tabellen mit denselben Überschriften werden künftig so gelesen.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>Leave this table out</source>
        <translation>Tabelle weglassen</translation>
    </message>
    <message>
        <source>Show a table&apos;s columns first</source>
        <translation>Erst Tabellenspalten zeigen</translation>
    </message>
    <message>
        <source>Other runs: %1…</source>
        <translation>Weitere Läufe: %1…</translation>
    </message>
    <message>
        <source>Prompt, batch and speculative runs are kept with the set, but do not lie on its line. A batch&apos;s speed is the total over its users.</source>
        <translation>Prompt-, Batch- und spekulative Läufe bleiben bei der Messreihe, liegen aber nicht auf ihrer Geraden. Die Geschwindigkeit eines Batches ist die Summe über seine Nutzer.</translation>
    </message>
    <message>
        <source>Prompt, batch and speculative runs kept beside them: %1.</source>
        <translation>Daneben aufbewahrte Prompt-, Batch- und spekulative Läufe: %1.</translation>
    </message>
    <message>
        <source>Sets made, one for each student or device: %1.</source>
        <translation>Angelegte Messreihen, eine pro Person oder Gerät: %1.</translation>
    </message>
    <message>
        <source>Detect its parts…</source>
        <translation>Komponenten erkennen…</translation>
    </message>
    <message>
        <source>Cards, or one chip</source>
        <translation>Karten oder ein Chip</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>May Tokenline connect to %1?</source>
        <translation>Darf sich Tokenline mit %1 verbinden?</translation>
    </message>
    <message>
        <source>It fetches the list of the model&apos;s files and their headers, usually a few megabytes, and never the weights. It sends the model&apos;s name, and your Hugging Face token if you have set one. It connects only when you look up a model.</source>
        <translation>Es ruft die Liste der Modelldateien und deren Header ab, meist wenige Megabyte, aber nie die Gewichte. Es sendet den Namen des Modells und Ihr Hugging-Face-Zugriffstoken, falls Sie eines gesetzt haben. Es verbindet sich nur, wenn Sie ein Modell nachschlagen.</translation>
    </message>
    <message>
        <source>Paste the model&apos;s name or the address of its page.</source>
        <translation>Fügen Sie den Namen des Modells oder die Adresse seiner Seite ein.</translation>
    </message>
    <message>
        <source>%1 does not have the one that you named. Choose another.</source>
        <translation>%1 enthält das genannte Modell nicht. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Choose from %1. Only the headers are read.</source>
        <translation>Wählen Sie aus %1. Nur die Header werden gelesen.</translation>
    </message>
    <message>
        <source>Reading the headers of %1…</source>
        <translation>Header von %1 werden gelesen…</translation>
    </message>
    <message>
        <source>Look up on Hugging Face…</source>
        <translation>Auf Hugging Face suchen…</translation>
    </message>
    <message>
        <source>Look up %1</source>
        <translation>%1 nachschlagen</translation>
    </message>
    <message>
        <source>Listing the files of %1…</source>
        <translation>Dateien von %1 werden aufgelistet…</translation>
    </message>
    <message>
        <source>One channel</source>
        <translation>Ein Kanal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 Kanäle</translation>
    </message>
    <message>
        <source>Add a different card</source>
        <translation>Andere Karte hinzufügen</translation>
    </message>
    <message>
        <source>This is my machine</source>
        <translation>Das ist mein Rechner</translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translation>Speicherkanäle</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>Die übliche</translation>
    </message>
    <message>
        <source>The computer around the cards</source>
        <translation>Der Rechner zu den Karten</translation>
    </message>
    <message>
        <source>My machine</source>
        <translation>Mein Rechner</translation>
    </message>
    <message>
        <source>Other machine</source>
        <translation>Anderer Rechner</translation>
    </message>
    <message>
        <source>RAM at %1</source>
        <translation>RAM mit %1</translation>
    </message>
    <message>
        <source>Check what was found. The kind of RAM cannot be detected, so choose it.</source>
        <translation>Prüfen Sie, was gefunden wurde. Der RAM-Typ lässt sich nicht erkennen, wählen Sie ihn daher aus.</translation>
    </message>
    <message>
        <source>No graphics card was found here, so describe your machine.</source>
        <translation>Hier wurde keine Grafikkarte gefunden; beschreiben Sie daher Ihren Rechner.</translation>
    </message>
    <message>
        <source>“%1” is not in the catalogue.</source>
        <translation>„%1“ ist nicht im Katalog.</translation>
    </message>
    <message>
        <source>Several presets match “%1”.</source>
        <translation>Mehrere Vorlagen passen zu „%1“.</translation>
    </message>
    <message>
        <source>It is kept as a preset. Blank figures are the device&apos;s own.</source>
        <translation>Wird als Vorlage gespeichert. Für leere Felder gelten die Werte des Geräts.</translation>
    </message>
    <message>
        <source>Any PC</source>
        <translation>Beliebiger PC</translation>
    </message>
    <message>
        <source>%1 (the document&apos;s)</source>
        <translation>%1 (aus Dokument)</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1 (eigene Version)</translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash, so save it soon. %1</source>
        <translation>Ungespeicherte Arbeit ist bei einem Absturz nicht geschützt; speichern Sie bald. %1</translation>
    </message>
    <message>
        <source>This document was saved with an expected speed of %1. This version gives %2.</source>
        <translation>Dieses Dokument wurde mit einer erwarteten Geschwindigkeit von %1 gespeichert. Diese Version ergibt %2.</translation>
    </message>
    <message>
        <source>Your latest runs, presets or prices could not be kept for next time. %1</source>
        <translation>Ihre neuesten Läufe, Vorlagen oder Preise konnten nicht für das nächste Mal gespeichert werden. %1</translation>
    </message>
    <message>
        <source>This document has its own version of %1. It uses that one, which is marked as the document&apos;s. Yours is unchanged, and shown beside it.</source>
        <translation>Dieses Dokument hat eine eigene Version von %1. Es nutzt diese, und sie ist mit „aus Dokument“ gekennzeichnet. Ihre bleibt unverändert und steht daneben.</translation>
    </message>
    <message>
        <source>The document no longer uses %1, so those runs have moved to your own sets.</source>
        <translation>Das Dokument nutzt %1 nicht mehr, daher wurden diese Läufe in Ihre eigenen Messreihen verschoben.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>The sliders show the largest card, and set every card.</source>
        <translation>Die Regler zeigen die größte Karte und gelten für alle Karten.</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>Runtime settings</source>
        <translation>Runtime-Einstellungen</translation>
    </message>
    <message>
        <source>Prompt, reply and users</source>
        <translation>Prompt, Antwort und Nutzer</translation>
    </message>
    <message>
        <source>Cards, CPU and RAM</source>
        <translation>Karten, CPU und RAM</translation>
    </message>
    <message>
        <source>Exact sizes</source>
        <translation>Genaue Größen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Edit the machine…</source>
        <translation>Rechner bearbeiten…</translation>
    </message>
    <message>
        <source>Save them elsewhere, as a document, before quitting?</source>
        <translation>Vor dem Beenden an anderer Stelle als Dokument speichern?</translation>
    </message>
    <message>
        <source>Hugging Face is out of reach, so the kept preset %1 is used.</source>
        <translation>Hugging Face ist nicht erreichbar, daher wird die gespeicherte Vorlage %1 verwendet.</translation>
    </message>
    <message>
        <source>It does not generate text, so there is nothing to time.</source>
        <translation>Es erzeugt keinen Text, daher gibt es nichts zu messen.</translation>
    </message>
    <message>
        <source>Search complete machines, including your own.</source>
        <translation>Komplettrechner durchsuchen, auch eigene.</translation>
    </message>
    <message>
        <source>Hugging Face has had too many requests from you. Try again in %1.</source>
        <translation>Hugging Face hat zu viele Anfragen erhalten. Versuchen Sie es in %1 erneut.</translation>
    </message>
    <message>
        <source>Hugging Face has had too many requests from you. Try again in a few minutes.</source>
        <translation>Hugging Face hat zu viele Anfragen erhalten. Versuchen Sie es in einigen Minuten erneut.</translation>
    </message>
    <message>
        <source>The first run is at %1, at a size of %2.</source>
        <translation>Der erste hat %1, bei einer Größe von %2.</translation>
    </message>
    <message>
        <source>The first run is at %1, with no size.</source>
        <translation>Der erste hat %1, ohne Größe.</translation>
    </message>
    <message>
        <source>Another Tokenline also changed %1. Both versions are kept, and will appear at the next start.</source>
        <translation>Ein anderes Tokenline hat %1 ebenfalls geändert. Beide Versionen bleiben erhalten und erscheinen ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>At launch</source>
        <translation>Startpreis</translation>
    </message>
    <message>
        <source>The published runs that are nearest to a set-up.</source>
        <translation>Die veröffentlichten Läufe, die einer Konfiguration am nächsten kommen.</translation>
    </message>
    <message>
        <source>List every option under the picks.</source>
        <translation>Alle Optionen unter den Empfehlungen auflisten.</translation>
    </message>
    <message>
        <source>List the prices, or import a table of your own.</source>
        <translation>Die Preise auflisten oder eine eigene Tabelle importieren.</translation>
    </message>
    <message>
        <source>The dates of the catalogues, prices and scores, after loading a newer file.</source>
        <translation>Der Stand der Kataloge, Preise und Testwerte, nach dem Laden einer neueren Datei.</translation>
    </message>
    <message>
        <source>Write the data in use to this file.</source>
        <translation>Die verwendeten Daten in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>%1 times the throughput</source>
        <translation>%1-facher Durchsatz</translation>
    </message>
    <message>
        <source>%1 times as quick a turn</source>
        <translation>%1-faches Tempo pro Runde</translation>
    </message>
    <message>
        <source>It reaches %1 tokens/s only in few bits, which costs some ability.</source>
        <translation>Es erreicht %1 Token/s nur mit wenigen Bits, was etwas Qualität kostet.</translation>
    </message>
    <message>
        <source>Nothing else runs it noticeably quicker.</source>
        <translation>Nichts anderes führt es merklich schneller aus.</translation>
    </message>
    <message>
        <source>The model in the most bits worth having at %1 tokens/s.</source>
        <translation>Das Modell mit so vielen Bits, wie sich bei %1 Token/s lohnen.</translation>
    </message>
    <message>
        <source>No abler model reaches %1 tokens/s here.</source>
        <translation>Kein fähigeres Modell erreicht hier %1 Token/s.</translation>
    </message>
    <message>
        <source>No abler model reaches %1 tokens/s within the budget.</source>
        <translation>Kein fähigeres Modell erreicht im Budget %1 Token/s.</translation>
    </message>
    <message>
        <source>The most speed for the budget: %1.</source>
        <translation>Das meiste Tempo für das Budget: %1.</translation>
    </message>
    <message>
        <source>The quickest within the budget.</source>
        <translation>Das Schnellste im Budget.</translation>
    </message>
    <message>
        <source>Nothing that is able enough is noticeably quicker.</source>
        <translation>Nichts, was fähig genug ist, ist merklich schneller.</translation>
    </message>
    <message>
        <source>The same model, with %1.</source>
        <translation>Dasselbe Modell, aber %1.</translation>
    </message>
    <message>
        <source>%1, in the same tier.</source>
        <translation>%1, in derselben Stufe.</translation>
    </message>
    <message>
        <source>%1, in a lower tier.</source>
        <translation>%1, in einer niedrigeren Stufe.</translation>
    </message>
    <message>
        <source>Nothing cheaper runs it at %1 tokens/s.</source>
        <translation>Nichts Günstigeres führt es mit %1 Token/s aus.</translation>
    </message>
    <message>
        <source>Nothing cheaper runs a model in the tier “%1” or above at %2 tokens/s.</source>
        <translation>Nichts Günstigeres führt ein Modell der Stufe „%1“ oder höher mit %2 Token/s aus.</translation>
    </message>
    <message>
        <source>The least that makes this machine do the job.</source>
        <translation>Das Mindeste, womit dieser Rechner die Aufgabe schafft.</translation>
    </message>
    <message>
        <source>The most for the money: an abler model than today&apos;s, though a slower one.</source>
        <translation>Das meiste fürs Geld: ein fähigeres Modell als heute, wenn auch ein langsameres.</translation>
    </message>
    <message>
        <source>The most for the money: an abler model than today&apos;s.</source>
        <translation>Das meiste fürs Geld: ein fähigeres Modell als heute.</translation>
    </message>
    <message>
        <source>The most for the money: %1.</source>
        <translation>Das meiste fürs Geld: %1.</translation>
    </message>
    <message>
        <source>More RAM gains nothing.</source>
        <translation>Mehr RAM bringt nichts.</translation>
    </message>
    <message>
        <source>Faster RAM gains nothing.</source>
        <translation>Schnelleres RAM bringt nichts.</translation>
    </message>
    <message>
        <source>Another board and CPU gain nothing.</source>
        <translation>Ein anderes Board mit anderer CPU bringt nichts.</translation>
    </message>
    <message>
        <source>No added card within the budget gains anything.</source>
        <translation>Keine zusätzliche Karte im Budget bringt etwas.</translation>
    </message>
    <message>
        <source>No swap of the card within the budget gains anything.</source>
        <translation>Kein Kartentausch im Budget bringt etwas.</translation>
    </message>
    <message>
        <source>No new machine within the budget does better.</source>
        <translation>Kein neuer Rechner im Budget ist besser.</translation>
    </message>
    <message>
        <source>No model has everything that you ask of it.</source>
        <translation>Kein Modell hat alles, was Sie verlangen.</translation>
    </message>
    <message>
        <source>The budget is the limit: nothing costs so little.</source>
        <translation>Das Budget ist die Grenze: Nichts kostet so wenig.</translation>
    </message>
    <message>
        <source>Memory is the limit: the model and its context do not fit this machine.</source>
        <translation>Der Speicher ist die Grenze: Das Modell und sein Kontext passen nicht in diesen Rechner.</translation>
    </message>
    <message>
        <source>Memory is the limit: nothing within the budget holds the model and its context.</source>
        <translation>Der Speicher ist die Grenze: Nichts im Budget fasst das Modell und seinen Kontext.</translation>
    </message>
    <message>
        <source>Speed is the limit: what fits this machine stays below %1 tokens/s.</source>
        <translation>Die Geschwindigkeit ist die Grenze: Was in diesen Rechner passt, bleibt unter %1 Token/s.</translation>
    </message>
    <message>
        <source>Speed is the limit: what the budget buys stays below %1 tokens/s.</source>
        <translation>Die Geschwindigkeit ist die Grenze: Was das Budget hergibt, bleibt unter %1 Token/s.</translation>
    </message>
    <message>
        <source>Today, at its best: %1 at %2, and %3 for a turn. Gains are counted from there.</source>
        <translation>Heute bestenfalls: %1 mit %2 und %3 pro Runde. Gewinne zählen ab da.</translation>
    </message>
    <message>
        <source>Today, this machine does not do the job.</source>
        <translation>Heute schafft dieser Rechner die Aufgabe nicht.</translation>
    </message>
    <message>
        <source>Keep your money: the cheapest upgrade that gains anything costs %1.</source>
        <translation>Sparen Sie Ihr Geld: Die günstigste Aufrüstung, die etwas bringt, kostet %1.</translation>
    </message>
    <message>
        <source>%1 for each user (%2), and %3 in all.</source>
        <translation>%1 je Nutzer (%2) und %3 insgesamt.</translation>
    </message>
    <message>
        <source>%1 (%2), and %3 for a turn.</source>
        <translation>%1 (%2) und %3 pro Runde.</translation>
    </message>
    <message>
        <source>Best answers</source>
        <translation>Beste Antworten</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Am günstigsten</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>Alternative</translation>
    </message>
    <message>
        <source>Best value</source>
        <translation>Preistipp</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>The next ablest model that reaches %1 tokens/s here.</source>
        <translation>Das nächstfähige Modell, das hier %1 Token/s erreicht.</translation>
    </message>
    <message>
        <source>It answers without thinking first.</source>
        <translation>Es antwortet, ohne vorher zu denken.</translation>
    </message>
    <message>
        <source>The prompt takes %1 to read.</source>
        <translation>Das Lesen des Prompts dauert %1.</translation>
    </message>
    <message>
        <source>No runs confirm this device.</source>
        <translation>Keine Läufe bestätigen dieses Gerät.</translation>
    </message>
    <message>
        <source>Its price is old, so check it.</source>
        <translation>Der Preis ist alt, bitte prüfen.</translation>
    </message>
    <message>
        <source>Running it in 4 bits at this speed takes %1.</source>
        <translation>Es mit 4 Bit so schnell auszuführen, kostet %1.</translation>
    </message>
    <message>
        <source>A model in the tier “%1” at this speed takes %2.</source>
        <translation>Ein Modell der Stufe „%1“ so schnell auszuführen, kostet %2.</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>Budget auf %1 erhöhen</translation>
    </message>
    <message>
        <source>Accept %1 tokens/s</source>
        <translation>%1 Token/s akzeptieren</translation>
    </message>
    <message>
        <source>Lower the number of users to %1</source>
        <translation>Nutzerzahl auf %1 senken</translation>
    </message>
    <message>
        <source>Shorten the context to %1</source>
        <translation>Kontext auf %1 kürzen</translation>
    </message>
    <message>
        <source>Consider any vendor</source>
        <translation>Alle Hersteller zulassen</translation>
    </message>
    <message>
        <source>Consider: %1</source>
        <translation>Einbeziehen: %1</translation>
    </message>
    <message>
        <source>Do without: %1</source>
        <translation>Verzichten auf: %1</translation>
    </message>
    <message>
        <source>%1 of context with %2 in use. A turn reads %3 and writes %4.</source>
        <translation>%1 Kontext, davon %2 belegt. Eine Runde liest %3 und schreibt %4.</translation>
    </message>
    <message>
        <source>It is dated %1, which is older than what is in use (%2).</source>
        <translation>Der Stand ist %1 und damit älter als der verwendete (%2).</translation>
    </message>
    <message>
        <source>partly in RAM</source>
        <translation>teils im RAM</translation>
    </message>
    <message>
        <source>speed %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>Adjusted by your runs (%1) in %2: %3.</source>
        <translation>Angepasst anhand Ihrer Läufe (%1) in %2: %3.</translation>
    </message>
    <message>
        <source>The most alike is %1.</source>
        <translation>Am ähnlichsten ist %1.</translation>
    </message>
    <message>
        <source>Your runs that are too fast to be true (%1) do not count.</source>
        <translation>Ihre Läufe, die zu schnell sind, um wahr zu sein (%1), zählen nicht.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>These are the nearest of a small sample of the published runs. Speeds are tokens/s over all users. Expected is for each run&apos;s own set-up, and the calibration has seen these runs.</source>
        <translation>Dies sind die ähnlichsten aus einer kleinen Auswahl der veröffentlichten Läufe. Geschwindigkeiten sind Token/s über alle Nutzer. „Erwartet“ gilt für die Konfiguration des jeweiligen Laufs, und die Kalibrierung kennt diese Läufe.</translation>
    </message>
    <message>
        <source>Learn from the runs in this file too.</source>
        <translation>Auch aus den Läufen in dieser Datei lernen.</translation>
    </message>
    <message>
        <source>What guesses tokens ahead: none, mtp, eagle, dflash or a smaller model.</source>
        <translation>Was Token vorausrät: none, mtp, eagle, dflash oder ein kleineres Modell.</translation>
    </message>
    <message>
        <source>Draft length</source>
        <translation>Entwurfslänge</translation>
    </message>
    <message>
        <source>The tokens that are guessed at each step.</source>
        <translation>Die Token, die pro Schritt geraten werden.</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>Annahmequote</translation>
    </message>
    <message>
        <source>Accepted over drafted tokens, from 0 to 1.</source>
        <translation>Angenommene geteilt durch entworfene Token, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Kind of text</source>
        <translation>Textart</translation>
    </message>
    <message>
        <source>Code is easier to guess than prose. This decides the acceptance, unless you type one.</source>
        <translation>Code ist leichter zu erraten als Prosa. Bestimmt die Annahmequote, wenn sie leer ist.</translation>
    </message>
    <message>
        <source>Learn from my runs</source>
        <translation>Aus meinen Läufen lernen</translation>
    </message>
    <message>
        <source>Whether your own runs on a machine adjust its speeds.</source>
        <translation>Ob Ihre eigenen Läufe auf einem Rechner dessen Geschwindigkeiten anpassen.</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Denken</translation>
    </message>
    <message>
        <source>A reply that is thought out first is counted as three times as long.</source>
        <translation>Eine Antwort mit vorherigem Denken zählt als dreimal so lang.</translation>
    </message>
    <message>
        <source>The most to spend in all, such as 4000 or 4000 EUR.</source>
        <translation>Der Höchstbetrag insgesamt, etwa 4000 oder 4000 EUR.</translation>
    </message>
    <message>
        <source>Of the budget and of every price, such as EUR.</source>
        <translation>Für das Budget und alle Preise, etwa EUR.</translation>
    </message>
    <message>
        <source>The price of the computer around cards. Blank is the cheapest that holds them, and 0 one that you have.</source>
        <translation>Der Preis des Rechners für die Karten. Leer steht für den günstigsten, der sie aufnimmt, 0 für einen vorhandenen.</translation>
    </message>
    <message>
        <source>To the US dollar</source>
        <translation>Pro US-Dollar</translation>
    </message>
    <message>
        <source>The exchange rate, in place of the dated one. Raise it to allow for tax.</source>
        <translation>Der Wechselkurs anstelle des hinterlegten. Erhöhen Sie ihn, um Steuern einzurechnen.</translation>
    </message>
    <message>
        <source>Used parts</source>
        <translation>Gebrauchtteile</translation>
    </message>
    <message>
        <source>Takes the used price wherever that is the lower.</source>
        <translation>Nimmt den Gebrauchtpreis, wo er niedriger ist.</translation>
    </message>
    <message>
        <source>What to buy, what to run on a machine, or what to upgrade.</source>
        <translation>Was kaufen, was auf einem Rechner ausführen oder was aufrüsten.</translation>
    </message>
    <message>
        <source>Keep the model</source>
        <translation>Modell behalten</translation>
    </message>
    <message>
        <source>Advises for the chosen model, in place of the best that will run.</source>
        <translation>Berät zum gewählten Modell statt zum besten lauffähigen.</translation>
    </message>
    <message>
        <source>Able enough</source>
        <translation>Fähig genug</translation>
    </message>
    <message>
        <source>The least tier for the fastest and the cheapest pick, from 1 (top) to 5.</source>
        <translation>Die Mindeststufe für die schnellste und die günstigste Empfehlung, von 1 (Spitze) bis 5.</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>Laptops</translation>
    </message>
    <message>
        <source>Considers laptops too.</source>
        <translation>Bezieht auch Laptops ein.</translation>
    </message>
    <message>
        <source>Server cards; three or more cards</source>
        <translation>Serverkarten; drei oder mehr Karten</translation>
    </message>
    <message>
        <source>Considers data-centre cards, and up to eight cards.</source>
        <translation>Bezieht Rechenzentrumskarten und bis zu acht Karten ein.</translation>
    </message>
    <message>
        <source>Reads images</source>
        <translation>Liest Bilder</translation>
    </message>
    <message>
        <source>Only models with vision, which is then loaded.</source>
        <translation>Nur Modelle mit Vision-Teil, der dann geladen wird.</translation>
    </message>
    <message>
        <source>Calls tools</source>
        <translation>Nutzt Tools</translation>
    </message>
    <message>
        <source>Only models that are known to call tools, as a coding agent always needs.</source>
        <translation>Nur Modelle, die bekanntermaßen Tools aufrufen, wie es ein Coding-Agent immer braucht.</translation>
    </message>
    <message>
        <source>Open licence</source>
        <translation>Offene Lizenz</translation>
    </message>
    <message>
        <source>Only models that are known to be under Apache 2.0, MIT or OpenMDW.</source>
        <translation>Nur Modelle, die bekanntermaßen unter Apache 2.0, MIT oder OpenMDW stehen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Prose</source>
        <translation>Prosa</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Every machine</source>
        <translation>Alle Rechner</translation>
    </message>
    <message>
        <source>Every model</source>
        <translation>Alle Modelle</translation>
    </message>
    <message>
        <source>What should I run?</source>
        <translation>Was soll ich ausführen?</translation>
    </message>
    <message>
        <source>What should I upgrade?</source>
        <translation>Was soll ich aufrüsten?</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>a tier of models</comment>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Strong</source>
        <comment>a tier of models</comment>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a tier of models</comment>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Basic</source>
        <comment>a tier of models</comment>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>a tier of models</comment>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Drafting</source>
        <translation>Entwerfen</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>No PC holds it</source>
        <translation>Passt in keinen PC</translation>
    </message>
    <message>
        <source>This model has draft heads. With them (MTP), about %1 is expected on code.</source>
        <translation>Dieses Modell hat Entwurfsköpfe. Mit ihnen (MTP) sind bei Code etwa %1 zu erwarten.</translation>
    </message>
    <message>
        <source>Nothing with a price holds it at that speed under these filters.</source>
        <translation>Mit diesen Filtern fasst es nichts, was einen Preis hat, bei dieser Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The cheapest that hold it: %1.</source>
        <translation>Die günstigsten, in die es passt: %1.</translation>
    </message>
    <message>
        <source>Plausible with MTP</source>
        <translation>Mit MTP plausibel</translation>
    </message>
    <message>
        <source>%1 (used)</source>
        <translation>%1 (gebraucht)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Does the job</source>
        <translation>Schafft die Aufgabe</translation>
    </message>
    <message>
        <source>%1× as quick</source>
        <translation>%1× so schnell</translation>
    </message>
    <message>
        <source>Abler, but slower</source>
        <translation>Fähiger, aber langsamer</translation>
    </message>
    <message>
        <source>Abler, %1</source>
        <translation>Fähiger, %1</translation>
    </message>
    <message>
        <source>Abler</source>
        <translation>Fähiger</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>%1, and RAM to %2</source>
        <translation>%1 und RAM auf %2</translation>
    </message>
    <message>
        <source>Only change settings</source>
        <translation>Nur Einstellungen ändern</translation>
    </message>
    <message>
        <source>More RAM: %1 in all</source>
        <translation>Mehr RAM: %1 insgesamt</translation>
    </message>
    <message>
        <source>Faster RAM: %1 of %2</source>
        <translation>Schnelleres RAM: %1 %2</translation>
    </message>
    <message>
        <source>Move the cards to: %1</source>
        <translation>Karten umbauen in: %1</translation>
    </message>
    <message>
        <source>Add a card: %1</source>
        <translation>Karte ergänzen: %1</translation>
    </message>
    <message>
        <source>Swap for %1</source>
        <translation>Gegen %1 tauschen</translation>
    </message>
    <message>
        <source>PC with %1</source>
        <translation>PC mit %1</translation>
    </message>
    <message>
        <source>thinking</source>
        <translation>mit Denken</translation>
    </message>
    <message>
        <source>layers in RAM</source>
        <translation>Schichten im RAM</translation>
    </message>
    <message>
        <source>experts in RAM</source>
        <translation>Experten im RAM</translation>
    </message>
    <message>
        <source>memory limit raised</source>
        <translation>Speicherlimit erhöht</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Unbewertet</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>a tier that is a guess</comment>
        <translation>%1?</translation>
    </message>
    <message>
        <source>This model is not among those that are rated, so it has no tier.</source>
        <translation>Dieses Modell gehört nicht zu den bewerteten und hat daher keine Stufe.</translation>
    </message>
    <message>
        <source>For code, %1 is in tier %2 of %3: %4.</source>
        <translation>Für Code liegt %1 in Stufe %2 von %3: %4.</translation>
    </message>
    <message>
        <source>For general use, %1 is in tier %2 of %3: %4.</source>
        <translation>Für allgemeine Zwecke liegt %1 in Stufe %2 von %3: %4.</translation>
    </message>
    <message>
        <source>It has no published scores, so that is a guess from its size and date.</source>
        <translation>Es hat keine veröffentlichten Testwerte, daher ist das aus Größe und Datum geschätzt.</translation>
    </message>
    <message>
        <source>It has few published scores, so that rests mostly on its size and date.</source>
        <translation>Es hat wenige veröffentlichte Testwerte, daher beruht das vor allem auf Größe und Datum.</translation>
    </message>
    <message>
        <source>Its quantisation is taken to cost %1 of a tier.</source>
        <translation>Für seine Quantisierung werden %1 einer Stufe abgezogen.</translation>
    </message>
    <message>
        <source>It earns this by thinking, so its replies are counted as %1 times as long.</source>
        <translation>Es erreicht das durch Denken, daher zählen seine Antworten als %1-mal so lang.</translation>
    </message>
    <message>
        <source>Licence: %1.</source>
        <translation>Lizenz: %1.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Scores are mostly the makers&apos; own. These are from: %1.</source>
        <translation>Testwerte stammen meist von den Herstellern selbst. Diese sind aus: %1.</translation>
    </message>
    <message>
        <source>Tiers are fitted to data from %1.</source>
        <translation>Die Stufen sind an Daten aus diesen Quellen angepasst: %1.</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Testwert</translation>
    </message>
    <message>
        <source>used</source>
        <translation>gebraucht</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>old</source>
        <translation>alt</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>a month, in Qt&apos;s date format</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>eingegeben</translation>
    </message>
    <message>
        <source>%1, for each GiB</source>
        <translation>%1, je GiB</translation>
    </message>
    <message>
        <source>%1 × %2 at %3 each</source>
        <translation>%1 × %2 zu je %3</translation>
    </message>
    <message>
        <source>Prices are from %1, scores from %2 and the catalogues from %3.</source>
        <translation>Stand der Preise: %1, der Testwerte: %2, der Kataloge: %3.</translation>
    </message>
    <message>
        <source>They are US street prices, before tax.</source>
        <translation>Es sind US-Straßenpreise ohne Steuern.</translation>
    </message>
    <message>
        <source>No exchange rate is known for %1. Type one.</source>
        <translation>Für %1 ist kein Wechselkurs bekannt. Geben Sie einen ein.</translation>
    </message>
    <message>
        <source>They are US street prices, before tax, at %1 %2 to the dollar (%3).</source>
        <translation>Es sind US-Straßenpreise ohne Steuern, zu %1 %2 pro Dollar (%3).</translation>
    </message>
    <message>
        <source>Prices imported: %1.</source>
        <translation>Importierte Preise: %1.</translation>
    </message>
    <message>
        <source>Rows left out because they name no single known part: %1, such as %2.</source>
        <translation>Ausgelassene Zeilen, die kein bekanntes Teil eindeutig nennen: %1, etwa %2.</translation>
    </message>
    <message>
        <source>A draft model must be smaller than the model, and share its vocabulary.</source>
        <translation>Ein Entwurfsmodell muss kleiner sein als das Modell und dasselbe Vokabular haben.</translation>
    </message>
    <message>
        <source>drafts of %1 by %2</source>
        <translation>Entwürfe der Länge %1 von %2</translation>
    </message>
    <message>
        <source>Put the drafter&apos;s file or repository in place of DRAFTER.</source>
        <translation>Ersetzen Sie DRAFTER durch die Datei oder das Repository des Entwurfsmodells.</translation>
    </message>
    <message>
        <source>The GGUF must be one that kept its MTP heads.</source>
        <translation>Die GGUF-Datei muss ihre MTP-Köpfe noch enthalten.</translation>
    </message>
    <message>
        <source>This starts it without speculation: that drafter takes another program built on this runtime.</source>
        <translation>Dies startet es ohne Spekulation: Dieses Entwurfsmodell braucht ein anderes Programm, das auf dieser Runtime aufbaut.</translation>
    </message>
    <message>
        <source>%1 drafts %2 a step and %3 are accepted, for %4 times the plain speed.</source>
        <translation>%1 entwirft %2 pro Schritt, und %3 werden angenommen; das ergibt das %4-Fache der normalen Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The best draft length is %1.</source>
        <translation>Die beste Entwurfslänge ist %1.</translation>
    </message>
    <message>
        <source>The ceiling counts one token for each pass through the model. Speculation beats it, with %1 a pass.</source>
        <translation>Die Obergrenze rechnet mit einem Token pro Durchlauf durch das Modell. Spekulation übertrifft sie, mit %1 pro Durchlauf.</translation>
    </message>
    <message>
        <source>Speculation costs more than it gains here.</source>
        <translation>Spekulation kostet hier mehr, als sie bringt.</translation>
    </message>
    <message>
        <source>This model is not known to have MTP heads.</source>
        <translation>Für dieses Modell sind keine MTP-Köpfe bekannt.</translation>
    </message>
    <message>
        <source>How the chosen model runs now</source>
        <translation>Wie das gewählte Modell jetzt läuft</translation>
    </message>
    <message>
        <source>The best that will run</source>
        <translation>Das beste lauffähige</translation>
    </message>
    <message>
        <source>Consider</source>
        <translation>Einbeziehen</translation>
    </message>
    <message>
        <source>Load newer data…</source>
        <translation>Neuere Daten laden…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1 and %2 are now ticked in Compare, which goes by its own settings.</source>
        <translation>%1 und %2 sind jetzt im Vergleich angehakt, der eigene Einstellungen verwendet.</translation>
    </message>
    <message>
        <source>How able the model is. Click for the scores.</source>
        <translation>Wie fähig das Modell ist. Klicken Sie für die Testwerte.</translation>
    </message>
    <message>
        <source>Shows it in the Calculator, with the command that starts it.</source>
        <translation>Zeigt es im Kalkulator, mit dem Befehl zum Starten.</translation>
    </message>
    <message>
        <source>Add to Compare</source>
        <translation>Zum Vergleich</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Braucht %1</translation>
    </message>
    <message>
        <source>Most real runs give %1. Click for the nearest published ones.</source>
        <translation>Die meisten echten Läufe ergeben %1. Klicken Sie für die ähnlichsten veröffentlichten.</translation>
    </message>
    <message>
        <source>tokens/s in all</source>
        <translation>Token/s insgesamt</translation>
    </message>
    <message>
        <source>this model has heads</source>
        <translation>Modell hat Köpfe</translation>
    </message>
    <message>
        <source>no heads known</source>
        <translation>keine Köpfe bekannt</translation>
    </message>
    <message>
        <source>a separate download</source>
        <translation>separater Download</translation>
    </message>
    <message>
        <source>a draft model</source>
        <translation>ein Entwurfsmodell</translation>
    </message>
    <message>
        <source>Tokens/s in all</source>
        <translation>Token/s insgesamt</translation>
    </message>
    <message>
        <source>Seconds for a turn</source>
        <translation>Sekunden pro Runde</translation>
    </message>
    <message>
        <source>Price of the whole machine (%1)</source>
        <translation>Preis des ganzen Rechners (%1)</translation>
    </message>
    <message>
        <source>Price of the upgrade (%1)</source>
        <translation>Preis der Aufrüstung (%1)</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>The quickest that is able enough</source>
        <translation>Das Schnellste, das fähig genug ist</translation>
    </message>
    <message>
        <source>Every option within the budget</source>
        <translation>Alle Optionen im Budget</translation>
    </message>
    <message>
        <source>Every model that is fast enough</source>
        <translation>Alle Modelle, die schnell genug sind</translation>
    </message>
    <message>
        <source>Nothing qualifies.</source>
        <translation>Nichts kommt infrage.</translation>
    </message>
    <message>
        <source>Users: %1, at %2 tokens/s or more</source>
        <translation>Nutzer: %1, mit mindestens %2 Token/s</translation>
    </message>
    <message>
        <source>An abler model than today&apos;s</source>
        <translation>Fähigeres Modell als heute</translation>
    </message>
    <message>
        <source>As able as the best</source>
        <translation>So fähig wie das beste</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>Stückpreis</translation>
    </message>
    <message>
        <source>Click a row to type your own price for one piece. Clear it to go back.</source>
        <translation>Klicken Sie auf eine Zeile, um Ihren eigenen Stückpreis einzugeben. Leeren Sie das Feld zum Zurücksetzen.</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Gesamt: %1</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>Tabelle importieren…</translation>
    </message>
    <message>
        <source>Chart or table</source>
        <translation>Diagramm oder Tabelle</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Nearest published runs</source>
        <translation>Ähnlichste veröffentlichte Läufe</translation>
    </message>
    <message>
        <source>Nearest runs</source>
        <translation>Ähnliche Läufe</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>Spekulation</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>That takes free settings (%2), which give %1 over the plain ones.</source>
        <translation>Dazu braucht es kostenlose Einstellungen (%2); gegenüber den einfachen: %1.</translation>
    </message>
    <message>
        <source>These settings cost nothing, and give %1 over the plain ones.</source>
        <translation>Diese Einstellungen kosten nichts; gegenüber den einfachen: %1.</translation>
    </message>
    <message>
        <source>Those that are far from all else (%1) count for little.</source>
        <translation>Solche, die von allem anderen stark abweichen (%1), zählen kaum.</translation>
    </message>
    <message>
        <source>Turn thinking off in each request.</source>
        <translation>Das Denken muss in jeder Anfrage abgeschaltet werden.</translation>
    </message>
    <message>
        <source>Every view now goes by this machine. Undo brings back the one that you had.</source>
        <translation>Alle Ansichten gelten jetzt für diesen Rechner. Rückgängig stellt den vorigen wieder her.</translation>
    </message>
</context>
</TS>
