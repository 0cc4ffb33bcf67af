<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>stylomap::Tr</name>
    <message>
        <source>No known text is in this text&apos;s language, so the ranking cannot be calibrated.</source>
        <translation>Ennek a szövegnek a nyelvén nincs ismert szöveg, ezért a rangsor nem kalibrálható.</translation>
    </message>
    <message>
        <source>The text is too short to tell: it has under 100 words.</source>
        <translation>A szöveg túl rövid a döntéshez: 100 szónál kevesebből áll.</translation>
    </message>
    <message>
        <source>The text is far shorter than the known ones, and a table has no passages to calibrate on.</source>
        <translation>A szöveg jóval rövidebb az ismerteknél, a táblázatban pedig nincsenek részletek a kalibráláshoz.</translation>
    </message>
    <message>
        <source>%1 is nearest, but won only %2 of 100 trials against imposters: another author is close.</source>
        <translation>%1 a legközelebbi, de 100 próbából csak %2 alkalommal nyert az imposztorok ellen: egy másik szerző is közel van.</translation>
    </message>
    <message>
        <source>%1 is nearest (%2), but texts here get that near to authors who did not write them. A safe verdict needs %3.</source>
        <translation>%1 a legközelebbi (%2), de itt a szövegek idegen szerzőkhöz is kerülnek ilyen közel. A biztos ítélethez %3 kell.</translation>
    </message>
    <message>
        <source>A frequency table has no texts to take samples from.</source>
        <translation>A gyakorisági táblázatban nincsenek szövegek, amelyekből mintát lehetne venni.</translation>
    </message>
    <message>
        <source>That would be more than %1 windows. Take longer steps.</source>
        <translation>Ez több mint %1 ablak lenne. Válasszon nagyobb lépésközt.</translation>
    </message>
    <message>
        <source>attributed</source>
        <translation>azonosítva</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>bizonytalan</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>egyikük sem</translation>
    </message>
    <message>
        <source>%1 has no text called “%2”.</source>
        <translation>%1: nincs „%2” nevű szöveg.</translation>
    </message>
    <message>
        <source>%1 has no author called “%2”.</source>
        <translation>%1: nincs „%2” nevű szerző.</translation>
    </message>
    <message>
        <source>Attribution needs known texts by at least two authors.</source>
        <translation>Az attribúcióhoz legalább két szerző ismert szövegei kellenek.</translation>
    </message>
    <message>
        <source>The disputed texts are not in the known set, nor are these parts, translations or duplicates of them: %1.</source>
        <translation>A vitatott szövegek nem szerepelnek az ismertek között, ahogy ezek a részeik, fordításaik vagy másodpéldányaik sem: %1.</translation>
    </message>
    <message>
        <source>A text from a file can be compared only with a corpus whose texts are on this computer.</source>
        <translation>Fájlból vett szöveg csak olyan korpusszal vethető össze, amelynek szövegei ezen a gépen vannak.</translation>
    </message>
    <message>
        <source>This needs texts in two languages, named in a “language” column.</source>
        <translation>Ehhez két nyelven kellenek szövegek, a nyelvet egy „language” oszlopban megadva.</translation>
    </message>
    <message>
        <source>This needs at least two works in the other language.</source>
        <translation>Ehhez legalább két mű kell a másik nyelven.</translation>
    </message>
    <message>
        <source>It cannot be unpacked; it may be damaged, cut short or locked (%1).</source>
        <translation>Nem csomagolható ki; lehet, hogy sérült, csonka vagy zárolt (%1).</translation>
    </message>
    <message>
        <source>It holds more than %1 files, which is the limit.</source>
        <translation>Több fájlt tartalmaz a megengedettnél (%1).</translation>
    </message>
    <message>
        <source>The file names in this archive are not in the UTF-8 encoding. Unpack it and open the folder.</source>
        <translation>Az archívum fájlnevei nem UTF-8 kódolásúak. Csomagolja ki, és nyissa meg a mappát.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB, which is the limit.</source>
        <translation>Kicsomagolva nagyobb a megengedettnél (%1 MB).</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1” nem szerepel ezek között: %2.</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown.</source>
        <translation>Ismeretlen kódolás: „%1”.</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2. Name the file&apos;s encoding, or save it as UTF-8.</source>
        <translation>%1. sor: nem érvényes %2. Adja meg a fájl kódolását, vagy mentse UTF-8 kódolással.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 és még %2</translation>
    </message>
    <message>
        <source>It is larger than %1 MB, the limit for one file.</source>
        <translation>Nagyobb az egy fájlra megengedett méretnél (%1 MB).</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Nem olvasható: %1.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Nem írható: %1.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>A mappa nem hozható létre: %1.</translation>
    </message>
    <message>
        <source>It is not a table with a header row.</source>
        <translation>Ez nem fejlécsoros táblázat.</translation>
    </message>
    <message>
        <source>No header row with a column “%1” was found.</source>
        <translation>Nem található fejlécsor „%1” oszloppal.</translation>
    </message>
    <message>
        <source>Row %1 has more cells than the header. Put quotes around a cell that holds the separator.</source>
        <translation>%1. sor: több a cella, mint a fejlécben. Az elválasztójelet tartalmazó cellát tegye idézőjelbe.</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>A support vector machine draws a boundary between each two authors, and the author who wins most often gets the text.</source>
        <translation>A tartóvektor-gép minden szerzőpár közé határt húz, és a szöveget a legtöbbször nyerő szerző kapja.</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Legközelebbi szomszédok</translation>
    </message>
    <message>
        <source>The few texts nearest by Delta vote, the nearer the louder.</source>
        <translation>A Delta szerint legközelebbi néhány szöveg szavaz; a közelebbi szavazata többet ér.</translation>
    </message>
    <message>
        <source>Shrunken centroids</source>
        <translation>Zsugorított centroidok</translation>
    </message>
    <message>
        <source>The nearest author&apos;s average, with weak differences between authors ignored.</source>
        <translation>A legközelebbi szerzői átlag, a szerzők közti gyenge különbségek nélkül.</translation>
    </message>
    <message>
        <source>Discriminant analysis</source>
        <translation>Diszkriminanciaanalízis</translation>
    </message>
    <message>
        <source>The nearest author&apos;s average, discounting the ways in which one author&apos;s works differ.</source>
        <translation>A legközelebbi szerzői átlag, kisebb súllyal véve azt, amiben egy szerző művei eltérnek egymástól.</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naiv Bayes</translation>
    </message>
    <message>
        <source>The author under whose frequencies the text is likeliest.</source>
        <translation>Az a szerző, akinek gyakoriságai mellett a szöveg a legvalószínűbb.</translation>
    </message>
    <message>
        <source>metadata table</source>
        <translation>metaadat-táblázat</translation>
    </message>
    <message>
        <source>The author column of a CSV or TSV table beside the texts.</source>
        <translation>A szövegek melletti CSV- vagy TSV-táblázat szerzőoszlopa.</translation>
    </message>
    <message>
        <source>file header</source>
        <translation>fájlfejléc</translation>
    </message>
    <message>
        <source>The header of a TEI or EPUB file.</source>
        <translation>A TEI- vagy EPUB-fájl fejléce.</translation>
    </message>
    <message>
        <source>file name</source>
        <translation>fájlnév</translation>
    </message>
    <message>
        <source>File names such as Author_Title or Author - Title.</source>
        <translation>Szerző_Cím vagy Szerző - Cím alakú fájlnevek.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>mappa</translation>
    </message>
    <message>
        <source>One folder for each author.</source>
        <translation>Szerzőnként egy mappa.</translation>
    </message>
    <message>
        <source>%1 is not read. %2</source>
        <translation>%1 nincs beolvasva. %2</translation>
    </message>
    <message>
        <source>These rows of the metadata match no file: %1.</source>
        <translation>A metaadatok e soraihoz nem tartozik fájl: %1.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Kihagyás</translation>
    </message>
    <message>
        <source>The authors cannot be told. Type them in, name the files Author_Title, put each author in a folder, or add a metadata table.</source>
        <translation>A szerzők nem állapíthatók meg. Írja be őket, adjon a fájloknak Szerző_Cím alakú nevet, tegyen minden szerzőt külön mappába, vagy adjon hozzá metaadat-táblázatot.</translation>
    </message>
    <message>
        <source>These texts have no author, so they count as disputed and take no part in grids: %1.</source>
        <translation>Ezeknek a szövegeknek nincs szerzőjük, ezért vitatottnak számítanak, és kimaradnak a rácsokból: %1.</translation>
    </message>
    <message>
        <source>%1 is a duplicate of %2. They count as one work.</source>
        <translation>%1 ennek a másodpéldánya: %2. Egy műnek számítanak.</translation>
    </message>
    <message>
        <source>%1 is contained in %2. They count as one work.</source>
        <translation>%1 ennek a része: %2. Egy műnek számítanak.</translation>
    </message>
    <message>
        <source>These look like volumes of one work, which would inflate accuracy: %1.</source>
        <translation>Ezek egy mű köteteinek látszanak, ami torzítva növelné a pontosságot: %1.</translation>
    </message>
    <message>
        <source>Make one work</source>
        <translation>Legyen egy mű</translation>
    </message>
    <message>
        <source>Make separate works</source>
        <translation>Legyenek külön művek</translation>
    </message>
    <message>
        <source>“%1” and “%2” may be one author spelled two ways.</source>
        <translation>„%1” és „%2” ugyanaz a szerző lehet, kétféleképp írva.</translation>
    </message>
    <message>
        <source>Make one author</source>
        <translation>Legyen egy szerző</translation>
    </message>
    <message>
        <source>These authors have one work, so they are rivals that are never scored: %1.</source>
        <translation>Ezeknek a szerzőknek egy művük van, ezért csak riválisok, pontszámot nem kapnak: %1.</translation>
    </message>
    <message>
        <source>These texts are empty or very short: %1.</source>
        <translation>Ezek a szövegek üresek vagy nagyon rövidek: %1.</translation>
    </message>
    <message>
        <source>These texts seem to be in another language than the rest: %1.</source>
        <translation>Ezek a szövegek más nyelvűnek látszanak, mint a többi: %1.</translation>
    </message>
    <message>
        <source>%1 has Latin letters inside Cyrillic words (%2 of them), which then count as other words.</source>
        <translation>%1: latin betűk vannak cirill szavakban (%2 esetben), így ezek más szónak számítanak.</translation>
    </message>
    <message>
        <source>The lemmas and tags are not on this computer. Annotate the corpus to make new ones.</source>
        <translation>A lemmák és címkék nincsenek ezen a gépen. Újak készítéséhez annotálja a korpuszt.</translation>
    </message>
    <message>
        <source>That dictionary is not installed. To install it, run: %1</source>
        <translation>Ez a szótár nincs telepítve. A telepítéshez futtassa ezt: %1</translation>
    </message>
    <message>
        <source>It holds no pairs of words.</source>
        <translation>Nem tartalmaz szópárokat.</translation>
    </message>
    <message>
        <source>No text has %1 = %2.</source>
        <translation>Nincs olyan szöveg, ahol %1 = %2.</translation>
    </message>
    <message>
        <source>%1, %2, %3-grams</source>
        <translation>%1, %2, %3-gramok</translation>
    </message>
    <message>
        <source>The n-gram size must be a whole number from 1 to %1.</source>
        <translation>Az n-gram mérete 1 és %1 közötti egész szám legyen.</translation>
    </message>
    <message>
        <source>words</source>
        <translation>szavak</translation>
    </message>
    <message>
        <source>Count whole words, or runs of them.</source>
        <translation>Egész szavak vagy szósorozatok számolása.</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>karakterek</translation>
    </message>
    <message>
        <source>Count runs of letters, spaces included.</source>
        <translation>Betűsorozatok számolása, a szóközökkel együtt.</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>szóalak</translation>
    </message>
    <message>
        <source>Words as they stand in the text, in lower case.</source>
        <translation>A szavak úgy, ahogy a szövegben állnak, kisbetűvel.</translation>
    </message>
    <message>
        <source>lemma</source>
        <translation>lemma</translation>
    </message>
    <message>
        <source>A lemma is a word&apos;s dictionary form: “went” counts as “go”.</source>
        <translation>A lemma a szó szótári alakja: a „mentem” a „megy” alá számít.</translation>
    </message>
    <message>
        <source>POS</source>
        <translation>szófaj</translation>
    </message>
    <message>
        <source>Parts of speech: each word counts only as a noun, a verb and so on.</source>
        <translation>Szófajok: minden szó csak főnévként, igeként stb. számít.</translation>
    </message>
    <message>
        <source>morphology</source>
        <translation>morfológia</translation>
    </message>
    <message>
        <source>Each word counts only as its grammatical form, such as past tense or plural.</source>
        <translation>Minden szónak csak a nyelvtani alakja számít, például a múlt idő vagy a többes szám.</translation>
    </message>
    <message>
        <source>syntax</source>
        <translation>szintaxis</translation>
    </message>
    <message>
        <source>Each word counts only as its role in the sentence, such as subject or object.</source>
        <translation>Minden szónak csak a mondatbeli szerepe számít, például alany vagy tárgy.</translation>
    </message>
    <message>
        <source>pseudolemma</source>
        <translation>pszeudolemma</translation>
    </message>
    <message>
        <source>Lemmas of two languages, matched through a glossary.</source>
        <translation>Két nyelv lemmái, szószedettel megfeleltetve.</translation>
    </message>
    <message>
        <source>It is not a frequency table, with a row for each feature and a column for each text.</source>
        <translation>Ez nem gyakorisági táblázat, amelyben minden jellemzőnek egy sora, minden szövegnek egy oszlopa van.</translation>
    </message>
    <message>
        <source>The row “%1” does not have one number for each text.</source>
        <translation>Ebben a sorban nem jut minden szövegre pontosan egy szám: „%1”.</translation>
    </message>
    <message>
        <source>“%1” in the row “%2” is not a frequency in per cent.</source>
        <translation>„%1” (sor: „%2”) nem százalékos gyakoriság.</translation>
    </message>
    <message>
        <source>The glossary is for “%1”. It needs texts in that language and in another, named in a “language” column.</source>
        <translation>A szószedet nyelve: „%1”. Ezen és egy másik nyelven is kellenek szövegek, a nyelvet egy „language” oszlopban megadva.</translation>
    </message>
    <message>
        <source>The glossary links no lemma of one language to the other.</source>
        <translation>A szószedet az egyik nyelv egyetlen lemmáját sem kapcsolja a másikhoz.</translation>
    </message>
    <message>
        <source>%1 holds no texts. Stylomap reads files that end in %2.</source>
        <translation>%1 nem tartalmaz szöveget. A Stylomap ilyen végződésű fájlokat olvas: %2.</translation>
    </message>
    <message>
        <source>It cannot read %1.</source>
        <translation>Ezeket nem tudja olvasni: %1.</translation>
    </message>
    <message>
        <source>Row %1 names “%2”, which fits several files. Add the folder to the name.</source>
        <translation>%1. sor: „%2” több fájlra is illik. Írja a név elé a mappát.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 say different things about “%3”.</source>
        <translation>Két sor (%1. és %2.) mást állít erről: „%3”.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>A mappa nem olvasható: %1.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Nincs ilyen fájl vagy mappa.</translation>
    </message>
    <message>
        <source>Two files are both called %1. Open the folder that holds them both instead.</source>
        <translation>Két fájlnak is %1 a neve. Inkább azt a mappát nyissa meg, amely mindkettőt tartalmazza.</translation>
    </message>
    <message>
        <source>It holds no lemmas or tags.</source>
        <translation>Nem tartalmaz lemmákat vagy címkéket.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 megváltozott a beolvasás óta.</translation>
    </message>
    <message>
        <source>Two texts are both called %1.</source>
        <translation>Két szövegnek is %1 a neve.</translation>
    </message>
    <message>
        <source>You chose to go without it.</source>
        <translation>Ön a kihagyását választotta.</translation>
    </message>
    <message>
        <source>Another file of the same name is read instead.</source>
        <translation>Egy másik, azonos nevű fájl van helyette beolvasva.</translation>
    </message>
    <message>
        <source>It is a table without columns for file name and author.</source>
        <translation>Olyan táblázat, amelyben nincs fájlnév- és szerzőoszlop.</translation>
    </message>
    <message>
        <source>It is an archive inside the corpus. Unpack it, or open it on its own.</source>
        <translation>Ez egy archívum a korpuszon belül. Csomagolja ki, vagy nyissa meg külön.</translation>
    </message>
    <message>
        <source>If it holds metadata, save it as CSV.</source>
        <translation>Ha metaadatokat tartalmaz, mentse CSV-ként.</translation>
    </message>
    <message>
        <source>Save it as DOCX, ODT, EPUB or plain text.</source>
        <translation>Mentse DOCX, ODT vagy EPUB formátumban, vagy egyszerű szövegként.</translation>
    </message>
    <message>
        <source>Its name does not end as a text file&apos;s does.</source>
        <translation>A nevének végződése nem szövegfájlra utal.</translation>
    </message>
    <message>
        <source>The annotation of %1 has no %2. Annotate the corpus with a model that gives it.</source>
        <translation>%1 annotációjából hiányzik: %2. Annotálja a korpuszt olyan modellel, amely ezt is megadja.</translation>
    </message>
    <message>
        <source>The letters of a tag say nothing about a text. Choose the level “words”.</source>
        <translation>A címkék betűi semmit sem mondanak a szövegről. Válassza a „szavak” szintet.</translation>
    </message>
    <message>
        <source>These results came from a table, so there are no texts to compute from.</source>
        <translation>Ezek az eredmények táblázatból származnak, így nincsenek szövegek a számításhoz.</translation>
    </message>
    <message>
        <source>This corpus is a frequency table of %1 alone.</source>
        <translation>Ez a korpusz gyakorisági táblázat, és csak ezt tartalmazza: %1.</translation>
    </message>
    <message>
        <source>These texts have no lemmas or tags. Annotate the corpus first.</source>
        <translation>Ezeknek a szövegeknek nincsenek lemmáik és címkéik. Előbb annotálja a korpuszt.</translation>
    </message>
    <message>
        <source>Some texts have no lemmas or tags: %1. Annotate the corpus, or leave them out.</source>
        <translation>Egyes szövegeknek nincsenek lemmáik és címkéik: %1. Annotálja a korpuszt, vagy hagyja ki őket.</translation>
    </message>
    <message>
        <source>Pseudolemmas need a glossary between the two languages.</source>
        <translation>A pszeudolemmákhoz szószedet kell a két nyelv között.</translation>
    </message>
    <message>
        <source>The texts of %1 are not on this computer.</source>
        <translation>%1 szövegei nincsenek ezen a gépen.</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 5000, or a range with a step such as 500-2000:100.</source>
        <translation>„%1” nem szám (például 5000), és nem is lépésközös tartomány (például 500-2000:100).</translation>
    </message>
    <message>
        <source>An axis can have %1 values at most.</source>
        <translation>Egy tengelynek legfeljebb %1 értéke lehet.</translation>
    </message>
    <message>
        <source>No text can be tested: none has another of its class left to learn from.</source>
        <translation>Egy szöveg sem tesztelhető: egyiknek az osztályában sem marad másik a tanuláshoz.</translation>
    </message>
    <message>
        <source>Not computed yet.</source>
        <translation>Még nincs kiszámítva.</translation>
    </message>
    <message>
        <source>The corpus has too few different features: %1.</source>
        <translation>A korpuszban túl kevés a különböző jellemző: %1.</translation>
    </message>
    <message>
        <source>%1 has under half the sample size: its length is %2.</source>
        <translation>%1 rövidebb a mintaméret felénél: a hossza %2.</translation>
    </message>
    <message>
        <source>The table has no value for this cell.</source>
        <translation>A táblázatban nincs érték ehhez a cellához.</translation>
    </message>
    <message>
        <source>Texts shorter than the sample, and used whole: %1.</source>
        <translation>A mintánál rövidebb, egészben használt szövegek: %1.</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 szó</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1 karakter</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>pontosság</translation>
    </message>
    <message>
        <source>Accuracy is the share of texts that were given to their true author: 1 is all of them.</source>
        <translation>A pontosság a valódi szerzőjükhöz sorolt szövegek aránya: az 1 az összeset jelenti.</translation>
    </message>
    <message>
        <source>kappa</source>
        <translation>kappa</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa is accuracy with luck taken out: 0 is no better than guessing, 1 is always right.</source>
        <translation>A Cohen-kappa a véletlen találatoktól megtisztított pontosság: a 0 nem jobb a találgatásnál, az 1 hibátlan.</translation>
    </message>
    <message>
        <source>The best of many cells flatters: it was picked on the same texts that score it. Expect less on new texts.</source>
        <translation>A sok cella legjobbika túl kedvező képet ad: ugyanazokon a szövegeken választottuk ki, amelyeken mérjük. Új szövegeken kevesebbre számítson.</translation>
    </message>
    <message>
        <source>No text has an author. Name the files Author_Title, put each author in a folder, or add a metadata table.</source>
        <translation>Egy szövegnek sincs szerzője. Adjon a fájloknak Szerző_Cím alakú nevet, tegyen minden szerzőt külön mappába, vagy adjon hozzá metaadat-táblázatot.</translation>
    </message>
    <message>
        <source>No text with an author has a value in the column “%1”.</source>
        <translation>Egy ismert szerzőjű szövegnek sincs értéke ebben az oszlopban: „%1”.</translation>
    </message>
    <message>
        <source>All texts are by one author, %1. Attribution needs at least two authors.</source>
        <translation>Minden szöveg szerzője ugyanaz: %1. Az attribúcióhoz legalább két szerző kell.</translation>
    </message>
    <message>
        <source>All texts have the same value in the column “%1”.</source>
        <translation>Minden szövegnek ugyanaz az értéke ebben az oszlopban: „%1”.</translation>
    </message>
    <message>
        <source>No author has two works, so none can be tested on a work that was held out.</source>
        <translation>Egy szerzőnek sincs két műve, így egyik sem tesztelhető visszatartott művön.</translation>
    </message>
    <message>
        <source>No value of “%1” has two authors, so none can be tested on an author who was held out.</source>
        <translation>„%1” egyik értékéhez sem tartozik két szerző, így egyik sem tesztelhető visszatartott szerzőn.</translation>
    </message>
    <message>
        <source>The cross-language protocol needs texts in two languages, named in a “language” column.</source>
        <translation>A nyelvközi protokollhoz két nyelven kellenek szövegek, a nyelvet egy „language” oszlopban megadva.</translation>
    </message>
    <message>
        <source>No text is in the language “%1”.</source>
        <translation>Nincs szöveg ezen a nyelven: „%1”.</translation>
    </message>
    <message>
        <source>%1: %2 is not between %3 and %4.</source>
        <translation>%1: %2 nem esik %3 és %4 közé.</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>iterációk</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>szomszédok</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>sorok</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>oszlopok</translation>
    </message>
    <message>
        <source>sample size</source>
        <translation>mintaméret</translation>
    </message>
    <message>
        <source>culling (%)</source>
        <translation>ritkítás (%)</translation>
    </message>
    <message>
        <source>start rank</source>
        <translation>kezdő rang</translation>
    </message>
    <message>
        <source>chunk length</source>
        <translation>darabhossz</translation>
    </message>
    <message>
        <source>Rows of chunk lengths need one sample size.</source>
        <translation>A darabhossz szerinti sorokhoz egyetlen mintaméret kell.</translation>
    </message>
    <message>
        <source>class</source>
        <translation>osztály</translation>
    </message>
    <message>
        <source>test language</source>
        <translation>tesztnyelv</translation>
    </message>
    <message>
        <source>pronouns deleted</source>
        <translation>törölt névmások</translation>
    </message>
    <message>
        <source>stop words</source>
        <translation>stopszavak</translation>
    </message>
    <message>
        <source>own features</source>
        <translation>saját jellemzők</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>véletlenmag</translation>
    </message>
    <message>
        <source>stratified</source>
        <translation>rétegzett</translation>
    </message>
    <message>
        <source>Holds out works of every author at once, and chooses features without looking at them. The fairer test.</source>
        <translation>Egyszerre minden szerzőtől visszatart műveket, és ezek nélkül választ jellemzőket. Ez a méltányosabb teszt.</translation>
    </message>
    <message>
        <source>leave-one-out</source>
        <translation>egy kihagyásos</translation>
    </message>
    <message>
        <source>Holds out one work at a time and learns from all the others, as the paper and stylo do. It understates the SVM.</source>
        <translation>Egyszerre egy művet tart vissza, és az összes többiből tanul, mint a tanulmány és a stylo. Alábecsüli az SVM-et.</translation>
    </message>
    <message>
        <source>cross-language</source>
        <translation>nyelvközi</translation>
    </message>
    <message>
        <source>Tests the texts of one language on what was learnt from the other. A text&apos;s own original is held out.</source>
        <translation>Az egyik nyelv szövegeit a másikon tanultak alapján teszteli. A szöveg saját eredetijét visszatartja.</translation>
    </message>
    <message>
        <source>How much of each text is used.</source>
        <translation>Mennyit használjon az egyes szövegekből.</translation>
    </message>
    <message>
        <source>The length of the runs that a sample is put together from.</source>
        <translation>A mintát alkotó darabok hossza.</translation>
    </message>
    <message>
        <source>Uses only features that occur in at least this share of the texts.</source>
        <translation>Csak azokat a jellemzőket használja, amelyek a szövegek legalább ekkora részében előfordulnak.</translation>
    </message>
    <message>
        <source>Skips the most frequent features before this rank.</source>
        <translation>Kihagyja az e rang előtti leggyakoribb jellemzőket.</translation>
    </message>
    <message>
        <source>Eder I: random words</source>
        <translation>Eder I: véletlen szavak</translation>
    </message>
    <message>
        <source>Random words, from 500 to 20,000 by 100.</source>
        <translation>Véletlen szavak, 500-tól 20 000-ig, százasával.</translation>
    </message>
    <message>
        <source>Eder II: passages</source>
        <translation>Eder II: részletek</translation>
    </message>
    <message>
        <source>Passages, from 500 to 20,000 words by 100.</source>
        <translation>Részletek, 500-tól 20 000 szóig, százasával.</translation>
    </message>
    <message>
        <source>Eder III: chunks</source>
        <translation>Eder III: darabok</translation>
    </message>
    <message>
        <source>Samples of 8,192 words, in chunks of 2 to 4,096.</source>
        <translation>8192 szavas minták, 2–4096 szavas darabokból.</translation>
    </message>
    <message>
        <source>This needs at least two texts.</source>
        <translation>Ehhez legalább két szöveg kell.</translation>
    </message>
    <message>
        <source>correlation</source>
        <translation>korreláció</translation>
    </message>
    <message>
        <source>Every feature weighs the same.</source>
        <translation>Minden jellemző súlya azonos.</translation>
    </message>
    <message>
        <source>covariance</source>
        <translation>kovariancia</translation>
    </message>
    <message>
        <source>Frequent features weigh more.</source>
        <translation>A gyakori jellemzők súlya nagyobb.</translation>
    </message>
    <message>
        <source>Ward (ward.D2)</source>
        <translation>Ward (ward.D2)</translation>
    </message>
    <message>
        <source>Joins the two clusters that add the least spread.</source>
        <translation>Azt a két klasztert vonja össze, amely a legkevésbé növeli a szóródást.</translation>
    </message>
    <message>
        <source>Ward (ward.D)</source>
        <translation>Ward (ward.D)</translation>
    </message>
    <message>
        <source>Ward&apos;s rule on distances that are not squared, as stylo uses it.</source>
        <translation>Ward szabálya négyzetre nem emelt távolságokkal, ahogy a stylo használja.</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>teljes</translation>
    </message>
    <message>
        <source>Joins the two clusters whose farthest texts are nearest.</source>
        <translation>Azt a két klasztert vonja össze, amelyek legtávolabbi szövegei a legközelebb vannak.</translation>
    </message>
    <message>
        <source>average</source>
        <translation>átlagos</translation>
    </message>
    <message>
        <source>Joins the two clusters that are nearest on average.</source>
        <translation>Az átlagosan legközelebbi két klasztert vonja össze.</translation>
    </message>
    <message>
        <source>Each of the two groups needs at least one text.</source>
        <translation>Mindkét csoportba legalább egy szöveg kell.</translation>
    </message>
    <message>
        <source>There is no list of pronouns for “%1”, only for %2. Use a stop list instead.</source>
        <translation>Nincs névmáslista ehhez: „%1”, csak ezekhez: %2. Használjon helyette stopszólistát.</translation>
    </message>
    <message>
        <source>chunks of %1</source>
        <translation>%1 hosszú darabok</translation>
    </message>
    <message>
        <source>“%1” is not passage, words, or chunks with a length, as in chunks:100.</source>
        <translation>„%1” nem passage, words vagy hosszal megadott chunks (például chunks:100).</translation>
    </message>
    <message>
        <source>passages</source>
        <translation>részletek</translation>
    </message>
    <message>
        <source>One unbroken passage from a random place in each text.</source>
        <translation>Egy összefüggő részlet minden szöveg véletlenszerű helyéről.</translation>
    </message>
    <message>
        <source>random words</source>
        <translation>véletlen szavak</translation>
    </message>
    <message>
        <source>Single words or n-grams picked at random from all over each text.</source>
        <translation>Minden szöveg egészéből véletlenszerűen választott szavak vagy n-gramok.</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>darabok</translation>
    </message>
    <message>
        <source>Short runs of a set length from random places in each text.</source>
        <translation>Adott hosszúságú rövid darabok minden szöveg véletlenszerű helyeiről.</translation>
    </message>
    <message>
        <source>The frequency table has no column for “%1”.</source>
        <translation>A gyakorisági táblázatban nincs oszlop ehhez: „%1”.</translation>
    </message>
    <message>
        <source>Pronouns can be deleted only from words, lemmas and POS tags.</source>
        <translation>Névmások csak szavakból, lemmákból és szófaji címkékből törölhetők.</translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta</source>
        <translation>Burrows-féle Delta</translation>
    </message>
    <message>
        <source>The mean difference between two texts&apos; z-scores.</source>
        <translation>Két szöveg z-értékeinek átlagos eltérése.</translation>
    </message>
    <message>
        <source>Cosine Delta</source>
        <translation>Koszinusz Delta</translation>
    </message>
    <message>
        <source>The angle between two texts&apos; z-scores.</source>
        <translation>Két szöveg z-értékei által bezárt szög.</translation>
    </message>
    <message>
        <source>Eder&apos;s Delta</source>
        <translation>Eder-féle Delta</translation>
    </message>
    <message>
        <source>Delta with more weight on the most frequent features.</source>
        <translation>Delta, a leggyakoribb jellemzők nagyobb súlyával.</translation>
    </message>
    <message>
        <source>Argamon&apos;s Delta</source>
        <translation>Argamon-féle Delta</translation>
    </message>
    <message>
        <source>The straight-line distance between two texts&apos; z-scores.</source>
        <translation>Két szöveg z-értékeinek egyenes vonalú távolsága.</translation>
    </message>
    <message>
        <source>Eder&apos;s Simple</source>
        <translation>Eder-féle egyszerű</translation>
    </message>
    <message>
        <source>The summed differences between square roots of frequencies.</source>
        <translation>A gyakoriságok négyzetgyökei közti eltérések összege.</translation>
    </message>
    <message>
        <source>Entropy distance</source>
        <translation>Entrópiatávolság</translation>
    </message>
    <message>
        <source>Log frequencies, with more weight on unevenly spread features.</source>
        <translation>Logaritmikus gyakoriságok, az egyenetlen eloszlású jellemzők nagyobb súlyával.</translation>
    </message>
    <message>
        <source>Min-max</source>
        <translation>Min-max</translation>
    </message>
    <message>
        <source>How little two texts&apos; frequencies overlap.</source>
        <translation>Mennyire kevéssé fedik egymást két szöveg gyakoriságai.</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>The summed differences between two texts&apos; frequencies.</source>
        <translation>Két szöveg gyakoriságai közti eltérések összege.</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euklideszi</translation>
    </message>
    <message>
        <source>The straight-line distance between two texts&apos; frequencies.</source>
        <translation>Két szöveg gyakoriságainak egyenes vonalú távolsága.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Koszinusz</translation>
    </message>
    <message>
        <source>The angle between two texts&apos; frequencies.</source>
        <translation>Két szöveg gyakoriságai által bezárt szög.</translation>
    </message>
    <message>
        <source>Canberra</source>
        <translation>Canberra</translation>
    </message>
    <message>
        <source>Differences of frequency, each relative to its size.</source>
        <translation>A gyakoriságok eltérései, mindegyik a gyakoriság nagyságához mérve.</translation>
    </message>
    <message>
        <source>To install it, unpack UDPipe 1 from %1 and name its program.</source>
        <translation>A telepítéshez csomagolja ki a UDPipe 1-et innen: %1, majd adja meg a programját.</translation>
    </message>
    <message>
        <source>Install Python, and then run: %1</source>
        <translation>Telepítse a Pythont, majd futtassa ezt: %1</translation>
    </message>
    <message>
        <source>The annotation of %1</source>
        <translation>%1 annotációja</translation>
    </message>
    <message>
        <source>It covers too little of the text.</source>
        <translation>A szöveg túl kis részét fedi le.</translation>
    </message>
    <message>
        <source>The texts are in several languages (%1). Annotate one at a time, with a model for it.</source>
        <translation>A szövegek több nyelven vannak (%1). Nyelvenként annotálja őket, a megfelelő modellel.</translation>
    </message>
    <message>
        <source>spaCy</source>
        <translation>spaCy</translation>
    </message>
    <message>
        <source>The name of an installed model, such as en_core_web_sm.</source>
        <translation>Egy telepített modell neve, például en_core_web_sm.</translation>
    </message>
    <message>
        <source>UDPipe</source>
        <translation>UDPipe</translation>
    </message>
    <message>
        <source>The file of a UDPipe 1 model.</source>
        <translation>Egy UDPipe 1-modell fájlja.</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>más program</translation>
    </message>
    <message>
        <source>A command that reads text and prints CoNLL-U.</source>
        <translation>Olyan parancs, amely szöveget olvas, és CoNLL-U-t ír ki.</translation>
    </message>
    <message>
        <source>Apertium has no pair from %1 to %2 on this computer. To find one to install, run: %3</source>
        <translation>Az Apertiumnak nincs %1 → %2 nyelvpárja ezen a gépen. Telepíthető nyelvpár kereséséhez futtassa ezt: %3</translation>
    </message>
    <message>
        <source>To install it, run: %1</source>
        <translation>A telepítéshez futtassa ezt: %1</translation>
    </message>
    <message>
        <source>“%1” printed no translation.</source>
        <translation>„%1” nem írt ki fordítást.</translation>
    </message>
    <message>
        <source>DeepL needs a key. Set DEEPL_AUTH_KEY, or store the key in the system&apos;s keychain.</source>
        <translation>A DeepL-hez kulcs kell. Állítsa be a DEEPL_AUTH_KEY változót, vagy tárolja a kulcsot a rendszer kulcstartójában.</translation>
    </message>
    <message>
        <source>The system&apos;s keychain did not take the key: %1</source>
        <translation>A rendszer kulcstartója nem fogadta el a kulcsot: %1</translation>
    </message>
    <message>
        <source>“%1” is not a language and a model, as in es=es_core_news_sm.</source>
        <translation>„%1” nem nyelv és modell párja, mint például es=es_core_news_sm.</translation>
    </message>
    <message>
        <source>Choose a corpus, and a language that it is not in already.</source>
        <translation>Válasszon egy korpuszt és egy attól eltérő nyelvet.</translation>
    </message>
    <message>
        <source>what arrived does not have the expected hash</source>
        <translation>a kapott adatok hash-értéke nem a várt</translation>
    </message>
    <message>
        <source>It could not be downloaded from %1: %2. What has arrived is kept.</source>
        <translation>Nem sikerült letölteni innen: %1: %2. A már letöltött rész megmarad.</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>Nincs megadva parancs.</translation>
    </message>
    <message>
        <source>The program “%1” was not found, or cannot be started.</source>
        <translation>A program nem található, vagy nem indítható: „%1”.</translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation>„%1” hibával leállt: %2</translation>
    </message>
    <message>
        <source>%1 is inside the corpus, where the translations would count as its texts. Choose another folder.</source>
        <translation>%1 a korpuszon belül van, ahol a fordítások a korpusz szövegeinek számítanának. Válasszon másik mappát.</translation>
    </message>
    <message>
        <source>%1 holds other files, or another translation. Choose an empty folder.</source>
        <translation>%1 más fájlokat vagy másik fordítást tartalmaz. Válasszon üres mappát.</translation>
    </message>
    <message>
        <source>Another program is translating into %1.</source>
        <translation>Egy másik program éppen ide fordít: %1.</translation>
    </message>
    <message>
        <source>%1 did not give one translation for each paragraph.</source>
        <translation>%1 nem adott minden bekezdéshez pontosan egy fordítást.</translation>
    </message>
    <message>
        <source>The corpus does not say what language it is in. Name the source language.</source>
        <translation>A korpusz nem jelzi a nyelvét. Adja meg a forrásnyelvet.</translation>
    </message>
    <message>
        <source>“%1” is not a language code such as es or spa.</source>
        <translation>„%1” nem nyelvkód (például es vagy spa).</translation>
    </message>
    <message>
        <source>The texts are in that language already.</source>
        <translation>A szövegek már ezen a nyelven vannak.</translation>
    </message>
    <message>
        <source>The quota at %1 is spent. What is translated is kept: run this again to go on.</source>
        <translation>%1: a keret elfogyott. A lefordított rész megmarad: a folytatáshoz futtassa újra.</translation>
    </message>
    <message>
        <source>%1 did not translate (%2). What is translated is kept: run this again to go on.</source>
        <translation>%1 nem fordított (%2). A lefordított rész megmarad: a folytatáshoz futtassa újra.</translation>
    </message>
    <message>
        <source>The server&apos;s address must start with https://, or with http:// for one on this computer.</source>
        <translation>A kiszolgáló címe https:// kezdetű legyen, vagy ha ezen a gépen fut, http:// kezdetű.</translation>
    </message>
    <message>
        <source>Apertium</source>
        <translation>Apertium</translation>
    </message>
    <message>
        <source>Rule-based, free and offline.</source>
        <translation>Szabályalapú, ingyenes, internet nélkül működik.</translation>
    </message>
    <message>
        <source>DeepL</source>
        <translation>DeepL</translation>
    </message>
    <message>
        <source>The paper&apos;s engine. It needs a key, and bills by the character.</source>
        <translation>A tanulmány fordítómotorja. Kulcs kell hozzá, és karakterenként számláz.</translation>
    </message>
    <message>
        <source>LibreTranslate</source>
        <translation>LibreTranslate</translation>
    </message>
    <message>
        <source>A server of your own, or someone else&apos;s.</source>
        <translation>Saját vagy más által üzemeltetett kiszolgáló.</translation>
    </message>
    <message>
        <source>A command that reads text and prints its translation.</source>
        <translation>Olyan parancs, amely szöveget olvas, és kiírja a fordítását.</translation>
    </message>
    <message>
        <source>The files in %1 are not the study&apos;s novels. Get the novels again.</source>
        <translation>Az itt lévő fájlok nem a vizsgálat regényei: %1. Töltse le újra a regényeket.</translation>
    </message>
    <message>
        <source>Our reconstruction of Schöch et al. (2024), not the paper&apos;s own figures.</source>
        <translation>Schöch et al. (2024) általunk készített rekonstrukciója, nem a tanulmány saját adatai.</translation>
    </message>
    <message>
        <source>Another program is writing to this workspace. Try again when it has finished.</source>
        <translation>Egy másik program ír ebbe a munkaterületbe. Próbálja újra, ha végzett.</translation>
    </message>
    <message>
        <source>The workspace or its folder cannot be written to. Save it somewhere else.</source>
        <translation>A munkaterület vagy a mappája nem írható. Mentse máshová.</translation>
    </message>
    <message>
        <source>The disk is full or has failed. What was saved before is safe.</source>
        <translation>A lemez megtelt vagy meghibásodott. A korábban mentett adatok épek.</translation>
    </message>
    <message>
        <source>The workspace is damaged (%1). It has been left as it is.</source>
        <translation>A munkaterület sérült (%1). Változatlanul maradt.</translation>
    </message>
    <message>
        <source>The value of “%1” is not valid.</source>
        <translation>„%1” értéke érvénytelen.</translation>
    </message>
    <message>
        <source>It is not the JSON that was expected: %1.</source>
        <translation>Ez nem a várt JSON: %1.</translation>
    </message>
    <message>
        <source>There is no corpus called “%1”. There are: %2.</source>
        <translation>Nincs „%1” nevű korpusz. Ezek vannak: %2.</translation>
    </message>
    <message>
        <source>Several corpora are called “%1”. Use an id instead: %2.</source>
        <translation>Több korpusznak is „%1” a neve. Használjon inkább azonosítót: %2.</translation>
    </message>
    <message>
        <source>A stored result is not valid.</source>
        <translation>Egy tárolt eredmény érvénytelen.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>angol</translation>
    </message>
    <message>
        <source>French</source>
        <translation>francia</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>magyar</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>ukrán</translation>
    </message>
    <message>
        <source>English in Spanish</source>
        <translation>angol spanyolul</translation>
    </message>
    <message>
        <source>English in Catalan</source>
        <translation>angol katalánul</translation>
    </message>
    <message>
        <source>French in Spanish</source>
        <translation>francia spanyolul</translation>
    </message>
    <message>
        <source>French in Catalan</source>
        <translation>francia katalánul</translation>
    </message>
    <message>
        <source>These results were read from a table, not computed here.</source>
        <translation>Ezek az eredmények táblázatból származnak, nem itt készültek.</translation>
    </message>
    <message>
        <source>It does not state: %1.</source>
        <translation>Nem közli: %1.</translation>
    </message>
    <message>
        <source>Rule-based translation by %1; the paper used DeepL.</source>
        <translation>Szabályalapú fordítás (%1); a tanulmány a DeepL-t használta.</translation>
    </message>
    <message>
        <source>Machine translation by %1.</source>
        <translation>Gépi fordítás (%1).</translation>
    </message>
    <message>
        <source>Lemmas and tags are model-labelled (%1).</source>
        <translation>A lemmák és címkék modelltől származnak (%1).</translation>
    </message>
    <message>
        <source>This tagger is weak, so low scores may be the tagger&apos;s and not the language&apos;s.</source>
        <translation>Ez a címkéző gyenge, ezért az alacsony értékeket a címkéző is okozhatja, nem a nyelv.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number for %2.</source>
        <translation>„%1” nem egész szám (%2).</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1” nem szám.</translation>
    </message>
    <message>
        <source>Row %1: %2 is out of range. Use fractions or per cent throughout.</source>
        <translation>%1. sor: %2 kívül esik a tartományon. Használjon végig törtet vagy végig százalékot.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 give different accuracies for the same settings. Match the column that tells them apart.</source>
        <translation>Két sor (%1. és %2.) más pontosságot ad ugyanazokra a beállításokra. Rendelje hozzá azt az oszlopot, amely megkülönbözteti őket.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1. sor</translation>
    </message>
    <message>
        <source>The table holds no accuracies.</source>
        <translation>A táblázatban nincsenek pontosságértékek.</translation>
    </message>
    <message>
        <source>No column was found for: %1. The table has: %2.</source>
        <translation>Nem található oszlop ehhez: %1. A táblázat oszlopai: %2.</translation>
    </message>
    <message>
        <source>a checksum is wrong</source>
        <translation>hibás egy ellenőrző összeg</translation>
    </message>
    <message>
        <source>It is not a Stylomap workspace, or it is damaged. It has been left as it is.</source>
        <translation>Ez nem Stylomap-munkaterület, vagy sérült. Változatlanul maradt.</translation>
    </message>
    <message>
        <source>It comes from a newer version of Stylomap (format %1; this one reads %2). Update Stylomap to open it.</source>
        <translation>A Stylomap újabb verziójából származik (formátuma: %1; ez a verzió ezt olvassa: %2). A megnyitásához frissítse a Stylomapet.</translation>
    </message>
    <message>
        <source>it has no format version</source>
        <translation>nincs formátumverziója</translation>
    </message>
    <message>
        <source>its tables are not Stylomap&apos;s</source>
        <translation>a táblái nem a Stylomap táblái</translation>
    </message>
    <message>
        <source>The workspace has been moved or deleted.</source>
        <translation>A munkaterületet áthelyezték vagy törölték.</translation>
    </message>
    <message>
        <source>Another program has removed this result.</source>
        <translation>Egy másik program eltávolította ezt az eredményt.</translation>
    </message>
    <message>
        <source>Line %1 is not CoNLL-U: it needs a number, a form, a lemma and a tag, separated by tabs.</source>
        <translation>%1. sor: nem CoNLL-U. Sorszám, szóalak, lemma és címke kell, tabulátorral elválasztva.</translation>
    </message>
    <message>
        <source>The book is copy-protected, so its text cannot be read.</source>
        <translation>A könyv másolásvédett, ezért a szövege nem olvasható.</translation>
    </message>
    <message>
        <source>It cannot be read as Markdown.</source>
        <translation>Nem olvasható Markdownként.</translation>
    </message>
    <message>
        <source>The document is damaged: its part %1 is missing.</source>
        <translation>A dokumentum sérült, ez a része hiányzik: %1.</translation>
    </message>
    <message>
        <source>It is not plain text, although its name says so. Save it as plain text.</source>
        <translation>Nem egyszerű szöveg, bár a neve erre utal. Mentse egyszerű szövegként.</translation>
    </message>
    <message>
        <source>Line %1 is not in TreeTagger&apos;s columns: form, tag and lemma, separated by tabs.</source>
        <translation>%1. sor: nem a TreeTagger oszlopait követi (szóalak, címke és lemma, tabulátorral elválasztva).</translation>
    </message>
    <message>
        <source>The Unicode library failed: %1.</source>
        <translation>A Unicode-programkönyvtár hibát jelzett: %1.</translation>
    </message>
    <message>
        <source>The XML is broken at line %1: %2</source>
        <translation>Hibás XML, %1. sor: %2</translation>
    </message>
    <message>
        <source>The entity “&amp;%1;” is not defined in this file.</source>
        <translation>Ez az entitás nincs definiálva a fájlban: „&amp;%1;”.</translation>
    </message>
    <message>
        <source>Its elements nest more than %1 deep, which is the limit.</source>
        <translation>Az elemei a megengedettnél (%1 szint) mélyebben ágyazódnak egymásba.</translation>
    </message>
    <message>
        <source>A second document starts there.</source>
        <translation>Ott egy második dokumentum kezdődik.</translation>
    </message>
    <message>
        <source>Whom each setting names. These classifiers always name someone, so agreement here is no proof that the author is among the known.</source>
        <translation>Kit neveznek meg az egyes beállítások. Ezek az osztályozók mindig megneveznek valakit, így az egyezés nem bizonyítja, hogy a szerző az ismertek között van.</translation>
    </message>
    <message>
        <source>%1, %2 features</source>
        <translation>%1, %2 jellemző</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>nincs adat</translation>
    </message>
    <message>
        <source>%1 (levels off at %2)</source>
        <translation>%1 (telítődés: %2)</translation>
    </message>
    <message>
        <source>Against the authors: adjusted Rand index %1 (1 is a perfect match, 0 is chance); clustering errors: %2.</source>
        <translation>A szerzőkhöz mérve: korrigált Rand-index %1 (az 1 tökéletes egyezés, a 0 véletlen); klaszterezési hibák: %2.</translation>
    </message>
    <message>
        <source>Numbers are the per cent of trees that have the branch.</source>
        <translation>A számok azt mutatják, a fák hány százalékában van meg az ág.</translation>
    </message>
    <message>
        <source>adjusted Rand index</source>
        <translation>korrigált Rand-index</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>az összes többi</translation>
    </message>
    <message>
        <source>The texts are not at hand, so the shares are estimated from their frequencies.</source>
        <translation>A szövegek nem érhetők el, ezért az arányok a gyakoriságaikból becsült értékek.</translation>
    </message>
    <message>
        <source>share of the markers of %1</source>
        <translation>%1 markereinek aránya</translation>
    </message>
    <message>
        <source>Dendrogram</source>
        <translation>Dendrogram</translation>
    </message>
    <message>
        <source>A family tree of the texts: the most alike join first.</source>
        <translation>A szövegek családfája: a leghasonlóbbak kapcsolódnak össze először.</translation>
    </message>
    <message>
        <source>Consensus tree</source>
        <translation>Konszenzusfa</translation>
    </message>
    <message>
        <source>Only the branches that hold across many numbers of features.</source>
        <translation>Csak azok az ágak, amelyek sokféle jellemzőszám mellett megmaradnak.</translation>
    </message>
    <message>
        <source>Consensus network</source>
        <translation>Konszenzushálózat</translation>
    </message>
    <message>
        <source>Each text linked to its nearest neighbours, across many numbers of features.</source>
        <translation>Minden szöveg a legközelebbi szomszédaihoz kötve, sokféle jellemzőszám mellett.</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Főkomponensek</translation>
    </message>
    <message>
        <source>The two directions in which the texts differ most.</source>
        <translation>Az a két irány, amelyben a szövegek a legjobban eltérnek.</translation>
    </message>
    <message>
        <source>Multidimensional scaling</source>
        <translation>Többdimenziós skálázás</translation>
    </message>
    <message>
        <source>A map that keeps the distances between texts as well as it can.</source>
        <translation>Térkép, amely a lehető legjobban megőrzi a szövegek közti távolságokat.</translation>
    </message>
    <message>
        <source>Distance table</source>
        <translation>Távolságtáblázat</translation>
    </message>
    <message>
        <source>Every text against every other, in the order of the tree.</source>
        <translation>Minden szöveg az összes többivel összevetve, a fa sorrendjében.</translation>
    </message>
    <message>
        <source>Agreement with authors</source>
        <translation>Egyezés a szerzőkkel</translation>
    </message>
    <message>
        <source>How well each distance&apos;s clusters match the authors.</source>
        <translation>Mennyire felelnek meg az egyes távolságok klaszterei a szerzőknek.</translation>
    </message>
    <message>
        <source>Burrows&apos;s Zeta</source>
        <translation>Burrows-féle Zeta</translation>
    </message>
    <message>
        <source>The features that one group uses throughout and the other avoids.</source>
        <translation>Azok a jellemzők, amelyeket az egyik csoport végig használ, a másik pedig kerül.</translation>
    </message>
    <message>
        <source>Craig&apos;s Zeta</source>
        <translation>Craig-féle Zeta</translation>
    </message>
    <message>
        <source>Segments of the texts, placed by each group&apos;s marker words.</source>
        <translation>A szövegek szegmensei, a csoportok markerszavai szerint elhelyezve.</translation>
    </message>
    <message>
        <source>%1 features</source>
        <translation>%1 jellemző</translation>
    </message>
    <message>
        <source>The picture would be too large. Choose a lower resolution, or PDF.</source>
        <translation>A kép túl nagy lenne. Válasszon kisebb felbontást vagy PDF-et.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>A fájlnév végződése .png, .svg vagy .pdf legyen.</translation>
    </message>
    <message>
        <source>MFF: how many of the corpus&apos;s commonest words or n-grams the texts are compared on.</source>
        <translation>MFF: a korpusz hány leggyakoribb szava vagy n-gramja alapján hasonlítjuk össze a szövegeket.</translation>
    </message>
    <message>
        <source>Texts: %1; classes: %2; iterations: %3; seed: %4.</source>
        <translation>Szövegek: %1; osztályok: %2; iterációk: %3; véletlenmag: %4.</translation>
    </message>
    <message>
        <source>%1 has no such cell.</source>
        <translation>%1: nincs ilyen cella.</translation>
    </message>
    <message>
        <source>accuracy %1, kappa %2</source>
        <translation>pontosság: %1, kappa: %2</translation>
    </message>
    <message>
        <source>accuracy, left minus right</source>
        <translation>pontosság, bal mínusz jobb</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 mínusz %2</translation>
    </message>
    <message>
        <source>A table of results has no predictions, so no difference can be shown to be real.</source>
        <translation>Az eredménytáblázatban nincsenek predikciók, így egy különbségről sem mutatható ki, hogy valós.</translation>
    </message>
    <message>
        <source>A dot marks a cell where the corpus cannot tell the two apart (95% interval).</source>
        <translation>Pont jelöli azt a cellát, ahol a korpusz alapján a kettő nem különböztethető meg (95%-os intervallum).</translation>
    </message>
    <message>
        <source>Paired by work.</source>
        <translation>Művenként párosítva.</translation>
    </message>
    <message>
        <source>Not paired: the works differ.</source>
        <translation>Nincs párosítva: a művek eltérnek.</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>Bal: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Jobb: %1</translation>
    </message>
    <message>
        <source>a real difference</source>
        <translation>valós különbség</translation>
    </message>
    <message>
        <source>the corpus cannot tell them apart</source>
        <translation>a korpusz alapján nem különböztethetők meg</translation>
    </message>
    <message>
        <source>The panels differ in protocol (%1, %2), which alone can move the figures.</source>
        <translation>A panelek protokollja eltér (%1, %2), ami önmagában is módosíthatja az értékeket.</translation>
    </message>
    <message>
        <source>truly by</source>
        <translation>valódi szerző</translation>
    </message>
    <message>
        <source>given to</source>
        <translation>besorolás</translation>
    </message>
    <message>
        <source>Share of %1 given to %2: %3</source>
        <translation>%1 szövegeiből ide sorolva: %2, arány: %3</translation>
    </message>
    <message>
        <source>Bands are 95% intervals.</source>
        <translation>A sávok 95%-os intervallumok.</translation>
    </message>
    <message>
        <source>loss %1 (%2 … %3)</source>
        <translation>veszteség: %1 (%2 … %3)</translation>
    </message>
    <message>
        <source>mean accuracy %1 (%2 … %3)</source>
        <translation>átlagos pontosság: %1 (%2 … %3)</translation>
    </message>
    <message>
        <source>mean accuracy, with its 95% interval</source>
        <translation>átlagos pontosság, 95%-os intervallummal</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>spanyol</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>katalán</translation>
    </message>
    <message>
        <source>German</source>
        <translation>német</translation>
    </message>
    <message>
        <source>Corpora</source>
        <translation>Korpuszok</translation>
    </message>
    <message>
        <source>original</source>
        <translation>eredeti</translation>
    </message>
    <message>
        <source>language</source>
        <translation>nyelv</translation>
    </message>
    <message>
        <source>Source by language</source>
        <translation>Forrás nyelvenként</translation>
    </message>
    <message>
        <source>A loss is the original&apos;s mean less the translation&apos;s, with its 95% interval, paired by work.</source>
        <translation>A veszteség az eredeti és a fordítás átlagának különbsége, 95%-os intervallummal, művenként párosítva.</translation>
    </message>
    <message>
        <source>Each is a heatmap of accuracy, with more features to the right and longer samples above.</source>
        <translation>Mindegyik a pontosság hőtérképe: jobbra több a jellemző, felfelé hosszabbak a minták.</translation>
    </message>
    <message>
        <source>Words %1 to %2: nearest is %3 (%4)</source>
        <translation>%1–%2. szó: a legközelebbi %3 (%4)</translation>
    </message>
    <message>
        <source>words from the start</source>
        <translation>szavak az elejétől</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpusz</translation>
    </message>
    <message>
        <source>The collection of texts.</source>
        <translation>A szövegek gyűjteménye.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Szint</translation>
    </message>
    <message>
        <source>Whether words or characters are counted.</source>
        <translation>Szavakat vagy karaktereket számoljon-e.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Típus</translation>
    </message>
    <message>
        <source>Whether words count as they stand, as lemmas (dictionary forms) or as parts of speech (POS).</source>
        <translation>A szavak szóalakként, lemmaként (szótári alakként) vagy szófajként (POS) számítsanak-e.</translation>
    </message>
    <message>
        <source>n-gram</source>
        <translation>n-gram</translation>
    </message>
    <message>
        <source>An n-gram is a run of n words or characters: “of the” is a 2-gram of words.</source>
        <translation>Az n-gram n egymást követő szó vagy karakter: a „hogy a” szavakból álló 2-gram.</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Osztályozó</translation>
    </message>
    <message>
        <source>The method that gives each text to an author.</source>
        <translation>A módszer, amely minden szöveget egy szerzőhöz sorol.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>How texts are held out, to test the method on what it has not seen.</source>
        <translation>A szövegek visszatartásának módja, hogy a módszert még nem látott anyagon lehessen tesztelni.</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Mintavétel</translation>
    </message>
    <message>
        <source>How a sample is taken from each text.</source>
        <translation>Hogyan készül a minta az egyes szövegekből.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>További beállítások</translation>
    </message>
    <message>
        <source>Rows, columns, culling, word lists, iterations and seed.</source>
        <translation>Sorok, oszlopok, ritkítás, szólisták, iterációk és véletlenmag.</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>Elfogyott a gép memóriája.</translation>
    </message>
    <message>
        <source>The bundled study cannot be changed. With its novels on this computer, you can work on a copy.</source>
        <translation>A mellékelt vizsgálat nem módosítható. Ha a regényei ezen a gépen vannak, dolgozhat a másolatán.</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1 (saját másolat)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Szöveg</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Szerző</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Cím</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Mű</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Szavak</translation>
    </message>
    <message>
        <source>Lemmas and tags</source>
        <translation>Lemmák és címkék</translation>
    </message>
    <message>
        <source>Author from</source>
        <translation>Szerző forrása</translation>
    </message>
    <message>
        <source>Joined into</source>
        <translation>Összevonva ide</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Osztály</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Művek</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precizitás</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Fedés</translation>
    </message>
    <message>
        <source>Share wrong</source>
        <translation>Hibaarány</translation>
    </message>
    <message>
        <source>Most often given to</source>
        <translation>Leggyakoribb besorolás</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Arány</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Jellemző</translation>
    </message>
    <message>
        <source>Others, %</source>
        <translation>Többiek, %</translation>
    </message>
    <message>
        <source>Difference in z</source>
        <translation>z-eltérés</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Előtte</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Utána</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Hasonlóság</translation>
    </message>
    <message>
        <source>Imposters score</source>
        <translation>Imposztorpontszám</translation>
    </message>
    <message>
        <source>z in the text</source>
        <translation>z a szövegben</translation>
    </message>
    <message>
        <source>z in the author</source>
        <translation>z a szerzőnél</translation>
    </message>
    <message>
        <source>For (+), against (−)</source>
        <translation>Mellette (+), ellene (−)</translation>
    </message>
    <message>
        <source>Share covered</source>
        <translation>Lefedett arány</translation>
    </message>
    <message>
        <source>Lemma</source>
        <translation>Lemma</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Megfelelője</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Legközelebbi</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Távolság</translation>
    </message>
    <message>
        <source>Next distance</source>
        <translation>Következő távolság</translation>
    </message>
    <message>
        <source>Same work</source>
        <translation>Azonos mű</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>Azonos szerző</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>fájlból</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>beírva</translation>
    </message>
    <message>
        <source>Reading a heatmap</source>
        <translation>A hőtérkép olvasása</translation>
    </message>
    <message>
        <source>Longer samples help</source>
        <translation>A hosszabb minta segít</translation>
    </message>
    <message>
        <source>Languages differ</source>
        <translation>A nyelvek eltérnek</translation>
    </message>
    <message>
        <source>Words against characters</source>
        <translation>Szavak vagy karakterek</translation>
    </message>
    <message>
        <source>More features, worse results?</source>
        <translation>Több jellemző, rosszabb eredmény?</translation>
    </message>
    <message>
        <source>Accuracy against kappa</source>
        <translation>Pontosság és kappa</translation>
    </message>
    <message>
        <source>What the paper found for translations</source>
        <translation>Mit talált a tanulmány a fordításoknál</translation>
    </message>
    <message>
        <source>What rule-based translation does</source>
        <translation>A szabályalapú fordítás hatása</translation>
    </message>
    <message>
        <source>Cool to warm</source>
        <translation>Hidegtől melegig</translation>
    </message>
    <message>
        <source>Rainbow, like the paper&apos;s</source>
        <translation>Szivárvány, mint a tanulmányban</translation>
    </message>
    <message>
        <source>Grey, for print</source>
        <translation>Szürke, nyomtatáshoz</translation>
    </message>
    <message>
        <source>Disputed texts</source>
        <translation>Vitatott szövegek</translation>
    </message>
    <message>
        <source>Authors to leave out</source>
        <translation>Kihagyandó szerzők</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Fájl hozzáadása</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Jellemzők</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribúció</translation>
    </message>
    <message>
        <source>Tick at least one disputed text.</source>
        <translation>Jelöljön be legalább egy vitatott szöveget.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Számítás…</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Részlet</translation>
    </message>
    <message>
        <source>Click the strip to read the passage.</source>
        <translation>A részlet elolvasásához kattintson a sávra.</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Jelöltek</translation>
    </message>
    <message>
        <source>Along the text</source>
        <translation>A szöveg mentén</translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation>Ki írta?</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Csatolás</translation>
    </message>
    <message>
        <source>Shows left minus right, and where that difference is real.</source>
        <translation>A bal és a jobb panel különbségét mutatja, és azt, hol valós ez a különbség.</translation>
    </message>
    <message>
        <source>Colour shows</source>
        <translation>Szín jelentése</translation>
    </message>
    <message>
        <source>Swap panels</source>
        <translation>Panelcsere</translation>
    </message>
    <message>
        <source>The panels have no cell in common, so there is no difference to show. Sizes in words and in characters are never matched.</source>
        <translation>A paneleknek nincs közös cellájuk, így nincs megjeleníthető különbség. A szóban és a karakterben mért méretek sosem párosíthatók.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Megnyitás</translation>
    </message>
    <message>
        <source>Rows vary</source>
        <translation>Sorok változója</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Sorok</translation>
    </message>
    <message>
        <source>A list such as 5000,8000,full, or a range with a step such as 500-20000:100.</source>
        <translation>Lista, például 5000,8000,full, vagy lépésközös tartomány, például 500-20000:100.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Oszlopok</translation>
    </message>
    <message>
        <source>Features that hold one of these words are left out.</source>
        <translation>Az e szavak valamelyikét tartalmazó jellemzők kimaradnak.</translation>
    </message>
    <message>
        <source>Only these features count, in this order. stylo&apos;s wordlist.txt will do.</source>
        <translation>Csak ezek a jellemzők számítanak, ebben a sorrendben. A stylo wordlist.txt fájlja is megfelel.</translation>
    </message>
    <message>
        <source>What is predicted. With anything but the author, each author is held out whole.</source>
        <translation>Amit meg kell jósolni. Ha ez nem a szerző, a szerzők mindig egészben lesznek visszatartva.</translation>
    </message>
    <message>
        <source>How hard the SVM tries to get every training text right.</source>
        <translation>Mennyire törekszik az SVM minden tanítószöveg helyes besorolására.</translation>
    </message>
    <message>
        <source>How many times samples are drawn.</source>
        <translation>Hányszor történjen mintavétel.</translation>
    </message>
    <message>
        <source>The same seed draws the same samples, on any computer.</source>
        <translation>Ugyanaz a véletlenmag minden gépen ugyanazokat a mintákat adja.</translation>
    </message>
    <message>
        <source>the rarest</source>
        <translation>a legritkább</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Alkalmaz</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annotálás</translation>
    </message>
    <message>
        <source>Show the texts</source>
        <translation>Szövegek mutatása</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>%1 kihagyása</translation>
    </message>
    <message numerus="yes">
        <source>Leave out %n text(s)</source>
        <translation>
            <numerusform>%n szöveg kihagyása</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a corpus, or open a folder of texts.</source>
        <translation>Válasszon korpuszt, vagy nyisson meg egy szövegmappát.</translation>
    </message>
    <message>
        <source>The corpus has changed since this was computed.</source>
        <translation>A korpusz megváltozott a számítás óta.</translation>
    </message>
    <message>
        <source>This has not been computed: %1.</source>
        <translation>Ez nincs kiszámítva: %1.</translation>
    </message>
    <message>
        <source>Find the texts</source>
        <translation>Szövegek keresése</translation>
    </message>
    <message>
        <source>The bundled study holds results, not novels.</source>
        <translation>A mellékelt vizsgálat eredményeket tartalmaz, regényeket nem.</translation>
    </message>
    <message>
        <source>Get the novels</source>
        <translation>Regények letöltése</translation>
    </message>
    <message>
        <source>Show the nearest result</source>
        <translation>Legközelebbi eredmény</translation>
    </message>
    <message>
        <source>Left panel</source>
        <translation>Bal panel</translation>
    </message>
    <message>
        <source>Right panel</source>
        <translation>Jobb panel</translation>
    </message>
    <message>
        <source>No data available for these selectors</source>
        <translation>Ezekhez a beállításokhoz nincs adat</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Számítás</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <translation>Üres cellák: %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Több</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Szövegek</translation>
    </message>
    <message>
        <source>Type to change a cell, in all selected rows. Untick a text to leave it out.</source>
        <translation>Gépeléssel módosíthatja a cellát, minden kijelölt sorban. Szöveg kihagyásához vegye ki a pipát.</translation>
    </message>
    <message>
        <source>The words as they were read</source>
        <translation>A szavak a beolvasás szerint</translation>
    </message>
    <message>
        <source>Check-up</source>
        <translation>Ellenőrzés</translation>
    </message>
    <message>
        <source>Authors from</source>
        <translation>Szerzők forrása</translation>
    </message>
    <message>
        <source>Add texts</source>
        <translation>Szövegek hozzáadása</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Fordítás</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Szószedet</translation>
    </message>
    <message>
        <source>Sub-corpus</source>
        <translation>Részkorpusz</translation>
    </message>
    <message>
        <source>Join short texts</source>
        <translation>Rövid szövegek összevonása</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Mappa hozzáadása</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Oszlop hozzáadása</translation>
    </message>
    <message>
        <source>How texts are read</source>
        <translation>A beolvasás módja</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>Táblázat mentése</translation>
    </message>
    <message>
        <source>Remove from the workspace</source>
        <translation>Eltávolítás a munkaterületről</translation>
    </message>
    <message>
        <source>Annotate, translate, select</source>
        <translation>Annotálás, fordítás, válogatás</translation>
    </message>
    <message>
        <source>Show in Compare</source>
        <translation>Mutatás az Összevetésben</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s)</source>
        <translation>
            <numerusform>%n szöveg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n author(s)</source>
        <translation>
            <numerusform>%n szerző</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes have outdated %n result(s).</source>
        <translation>
            <numerusform>A módosítások miatt %n eredmény elavult.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop a folder, files or an archive on the window to open your own.</source>
        <translation>Saját anyag megnyitásához húzzon az ablakra mappát, fájlokat vagy archívumot.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Szerkesztés</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>This removes %1 with its results and edits, and cannot be undone. Your files stay as they are.</source>
        <translation>Ez eltávolítja a következőt az eredményeivel és módosításaival együtt: %1. A művelet nem vonható vissza. A fájljai változatlanok maradnak.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eltávolítás</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mutatás</translation>
    </message>
    <message numerus="yes">
        <source>And %n more of this kind.</source>
        <translation>
            <numerusform>És még %n ilyen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The check-up found nothing to worry about.</source>
        <translation>Az ellenőrzés nem talált problémát.</translation>
    </message>
    <message>
        <source>Most frequent entries</source>
        <translation>Leggyakoribb tételek</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Lefedettség</translation>
    </message>
    <message>
        <source>Find the originals</source>
        <translation>Eredetik keresése</translation>
    </message>
    <message>
        <source>A glossary maps the lemmas of two languages to shared pseudolemmas. Use a FreeDict dictionary, or a table of two columns.</source>
        <translation>A szószedet két nyelv lemmáit közös pszeudolemmákra képezi le. Használjon FreeDict-szótárt vagy kétoszlopos táblázatot.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Beolvasás…</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Nyugat-európai</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Közép-európai</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirill</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kódolás</translation>
    </message>
    <message>
        <source>Choose the one in which the preview reads rightly.</source>
        <translation>Azt válassza, amellyel az előnézet helyesen olvasható.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Előnézet</translation>
    </message>
    <message>
        <source>Use it for all files that are not UTF-8</source>
        <translation>Használat minden nem UTF-8 fájlhoz</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Beolvasás</translation>
    </message>
    <message>
        <source>Go on without this file</source>
        <translation>Folytatás e fájl nélkül</translation>
    </message>
    <message>
        <source>TEI elements that do not count</source>
        <translation>Kihagyandó TEI-elemek</translation>
    </message>
    <message>
        <source>The texts are divided into words already: split at spaces alone</source>
        <translation>A szövegek már szavakra vannak bontva: tagolás csak szóközöknél</translation>
    </message>
    <message>
        <source>Try the files that were left aside again</source>
        <translation>A félretett fájlok újrapróbálása</translation>
    </message>
    <message>
        <source>Match the columns</source>
        <translation>Oszlopok hozzárendelése</translation>
    </message>
    <message>
        <source>Say which column holds what. Where numbers head the columns, match only the sample size or the MFF.</source>
        <translation>Adja meg, melyik oszlop mit tartalmaz. Ha az oszlopfejek számok, csak a mintaméretet vagy az MFF-et rendelje hozzá.</translation>
    </message>
    <message>
        <source>A new corpus of the texts with the ticked values. It opens beside the whole.</source>
        <translation>Új korpusz a bejelölt értékű szövegekből. A teljes korpusz mellett nyílik meg.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Oszlop</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Értékek</translation>
    </message>
    <message>
        <source>Joins each author&apos;s shorter texts into samples. A sample is held out whole.</source>
        <translation>Szerzőnként mintákká vonja össze a rövidebb szövegeket. A minta egészben lesz visszatartva.</translation>
    </message>
    <message>
        <source>Words in a sample</source>
        <translation>Szavak egy mintában</translation>
    </message>
    <message>
        <source>do not join</source>
        <translation>nincs összevonás</translation>
    </message>
    <message>
        <source>Gives the texts lemmas and tags with a tool on this computer. Your files are not changed, and a stopped run goes on where it was.</source>
        <translation>Lemmákkal és címkékkel látja el a szövegeket egy ezen a gépen lévő eszközzel. A fájljai nem változnak, a leállított futás pedig ott folytatódik, ahol abbamaradt.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Eszköz</translation>
    </message>
    <message>
        <source>Model or command</source>
        <translation>Modell vagy parancs</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>The Python that has spaCy, or the udpipe program. Leave it empty if that is on the path.</source>
        <translation>A spaCy-t tartalmazó Python vagy az udpipe program. Hagyja üresen, ha a keresési útvonalon van.</translation>
    </message>
    <message>
        <source>Annotating…</source>
        <translation>Annotálás…</translation>
    </message>
    <message>
        <source>Downloads the study&apos;s novels from ELTeC and verifies them. You can then compute any plain setting, and see features in context.</source>
        <translation>Letölti a vizsgálat regényeit az ELTeC-ből, és ellenőrzi őket. Ezután bármely szóalakos beállítást kiszámíthat, és a jellemzőket kontextusban is láthatja.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Kiszolgáló</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Letöltés</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Letöltés…</translation>
    </message>
    <message>
        <source>Translating…</source>
        <translation>Fordítás…</translation>
    </message>
    <message>
        <source>%1 characters will be sent to %2, and may be billed. Nothing has been sent yet.</source>
        <translation>%1 karakter lesz elküldve ide: %2, és ez díjköteles lehet. Még semmi sem lett elküldve.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Küldés</translation>
    </message>
    <message>
        <source>Each translation becomes a corpus that keeps the authors and works. A stopped run goes on where it was.</source>
        <translation>Minden fordításból korpusz lesz, ugyanazokkal a szerzőkkel és művekkel. A leállított futás ott folytatódik, ahol abbamaradt.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Forrásnyelv</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Célnyelv</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Parancs</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Kulcs</translation>
    </message>
    <message>
        <source>Keep the key in the system&apos;s keychain</source>
        <translation>A kulcs tárolása a rendszer kulcstartójában</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Models to annotate with</source>
        <translation>Annotáló modellek</translation>
    </message>
    <message>
        <source>Then compute all settings, with the left panel&apos;s method</source>
        <translation>Utána minden beállítás kiszámítása a bal panel módszerével</translation>
    </message>
    <message>
        <source>as the corpus says</source>
        <translation>a korpusz szerint</translation>
    </message>
    <message>
        <source>from the keychain or the environment</source>
        <translation>a kulcstartóból vagy a környezetből</translation>
    </message>
    <message>
        <source>Details of a cell</source>
        <translation>A cella részletei</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Mutatók</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Tévesztés</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Hibák</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Sorrend</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Görbék</translation>
    </message>
    <message>
        <source>Attribute a text with this setting</source>
        <translation>Attribúció ezzel a beállítással</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy %1, with a 95% interval from %2 to %3. It rests on %n independent group(s) of texts, however many iterations ran.</source>
        <translation>
            <numerusform>Pontosság: %1, 95%-os intervalluma %2–%3. Az iterációk számától függetlenül %n független szövegcsoporton alapul.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kappa %1: accuracy with luck taken out.</source>
        <translation>Kappa %1: a véletlen találatoktól megtisztított pontosság.</translation>
    </message>
    <message>
        <source>Balanced accuracy %1: every class weighs the same.</source>
        <translation>Kiegyensúlyozott pontosság %1: minden osztály súlya azonos.</translation>
    </message>
    <message>
        <source>Baseline %1: always naming the largest class.</source>
        <translation>Alapszint %1: mindig a legnagyobb osztály megnevezése.</translation>
    </message>
    <message>
        <source>by frequency</source>
        <translation>gyakoriság szerint</translation>
    </message>
    <message>
        <source>what sets %1 apart</source>
        <translation>%1 sajátosságai</translation>
    </message>
    <message>
        <source>Counted in the whole texts. Each sample has its own, slightly different, list.</source>
        <translation>A teljes szövegekben számolva. Minden mintának saját, kissé eltérő listája van.</translation>
    </message>
    <message>
        <source>Shows the features that pull hardest, and in which direction.</source>
        <translation>Megmutatja, mely jellemzők húznak a legerősebben, és melyik irányba.</translation>
    </message>
    <message>
        <source>Range starts at</source>
        <translation>Tartomány eleje</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>Összevonás</translation>
    </message>
    <message>
        <source>Threshold (%)</source>
        <translation>Küszöb (%)</translation>
    </message>
    <message>
        <source>A branch needs more than this share of the trees.</source>
        <translation>Egy ágnak a fák ennél nagyobb részében kell szerepelnie.</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Mátrix</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Szembeállítás</translation>
    </message>
    <message>
        <source>with</source>
        <translation>ezzel</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Csoportosítás</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Keresés</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Nagyítás</translation>
    </message>
    <message>
        <source>Save for %1</source>
        <translation>Mentés (%1)</translation>
    </message>
    <message>
        <source>Loadings</source>
        <translation>Súlyok</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lecke</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Fel</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Le</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Jegyzet</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>That is the workspace itself. Choose another name.</source>
        <translation>Ez maga a munkaterület. Válasszon másik nevet.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Each corpus&apos;s mean accuracy, as in the paper&apos;s Figures 1 and 2.</source>
        <translation>Az egyes korpuszok átlagos pontossága, mint a tanulmány 1. és 2. ábráján.</translation>
    </message>
    <message>
        <source>Each corpus beside its translations.</source>
        <translation>Minden korpusz a fordításai mellett.</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Minden beállítás</translation>
    </message>
    <message>
        <source>One corpus&apos;s heatmaps for every feature setting.</source>
        <translation>Egy korpusz hőtérképei minden jellemzőbeállításhoz.</translation>
    </message>
    <message>
        <source>Ranking of settings</source>
        <translation>Beállítások rangsora</translation>
    </message>
    <message>
        <source>One corpus&apos;s feature settings, best first.</source>
        <translation>Egy korpusz jellemzőbeállításai, a legjobbal kezdve.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>mind</translation>
    </message>
    <message>
        <source>7,000 to 9,000 (Figure 1)</source>
        <translation>7000–9000 (1. ábra)</translation>
    </message>
    <message>
        <source>10,000 and full (Figure 2)</source>
        <translation>10 000 és teljes (2. ábra)</translation>
    </message>
    <message>
        <source>others</source>
        <translation>egyéb</translation>
    </message>
    <message>
        <source>Compute what is missing</source>
        <translation>Hiányzók kiszámítása</translation>
    </message>
    <message>
        <source>Features from</source>
        <translation>Jellemzők ettől</translation>
    </message>
    <message>
        <source>to</source>
        <translation>eddig</translation>
    </message>
    <message>
        <source>A click opens in</source>
        <translation>Megnyitás helye</translation>
    </message>
    <message>
        <source>%1 (table)</source>
        <translation>%1 (táblázat)</translation>
    </message>
    <message>
        <source>Wait for the work at the foot of the window to finish, or cancel it.</source>
        <translation>Várja meg az ablak alján látható feladat végét, vagy szakítsa meg.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>kb. %n perc van hátra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n second(s) left</source>
        <translation>
            <numerusform>kb. %n másodperc van hátra</numerusform>
        </translation>
    </message>
    <message>
        <source>In context</source>
        <translation>Kontextusban</translation>
    </message>
    <message>
        <source>With the texts on this computer, a feature opens in context.</source>
        <translation>Ha a szövegek ezen a gépen vannak, a jellemző kontextusban is megnyílik.</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>Ábra exportálása</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formátum</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>Felbontás (dpi)</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Színek</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportálás…</translation>
    </message>
    <message>
        <source>There is no figure here.</source>
        <translation>Itt nincs ábra.</translation>
    </message>
    <message>
        <source>Copy figure</source>
        <translation>Ábra másolása</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Táblázat másolása</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Mentés másként</translation>
    </message>
    <message numerus="yes">
        <source>The check-up has %n finding(s).</source>
        <translation>
            <numerusform>Az ellenőrzésnek %n észrevétele van.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a folder of texts</source>
        <translation>Szövegmappa megnyitása</translation>
    </message>
    <message>
        <source>Open a workspace, results, an archive or texts</source>
        <translation>Munkaterület, eredmények, archívum vagy szövegek megnyitása</translation>
    </message>
    <message>
        <source>Some work could not be saved to the workspace.</source>
        <translation>A munka egy részét nem sikerült a munkaterületre menteni.</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Elvetés</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Útmutató</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Fogalmak</translation>
    </message>
    <message>
        <source>About Stylomap</source>
        <translation>A Stylomap névjegye</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Szabad szoftver a GNU General Public License 3. verziója szerint, garancia nélkül.</translation>
    </message>
    <message>
        <source>The novels are from ELTeC, the European Literary Text Collection (COST Action Distant Reading). The study&apos;s lemmas and tags are model-labelled, and the interface&apos;s translations are model-made.</source>
        <translation>A regények az ELTeC (European Literary Text Collection; COST Action Distant Reading) gyűjteményből származnak. A vizsgálat lemmáit és címkéit, valamint a felület fordításait modell készítette.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Nézet</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Összevetés</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Áttekintés</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Felfedezés</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Bemutató</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vetítés</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fájl</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Új munkaterület</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Legutóbbiak</translation>
    </message>
    <message>
        <source>Copy methods paragraph</source>
        <translation>Módszertani bekezdés másolása</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Kilépés</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Sz&amp;erkesztés</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Újra</translation>
    </message>
    <message>
        <source>&amp;Compute</source>
        <translation>Szá&amp;mítás</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Nézet</translation>
    </message>
    <message>
        <source>Present on the other screen</source>
        <translation>Vetítés a másik képernyőn</translation>
    </message>
    <message>
        <source>There is only one screen.</source>
        <translation>Csak egy képernyő van.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Megjelenés</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>A rendszer szerint</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Világos</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sötét</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Súgó</translation>
    </message>
    <message>
        <source>Precision: how often the classifier is right when it names this author. Recall: how many of the author&apos;s texts it finds. F1 combines the two.</source>
        <translation>Precizitás: milyen gyakran van igaza az osztályozónak, ha ezt a szerzőt nevezi meg. Fedés: a szerző szövegeiből mennyit talál meg. Az F1 a kettőt egyesíti.</translation>
    </message>
    <message>
        <source>Nearest author, original held out</source>
        <translation>Szerző nélküle</translation>
    </message>
    <message>
        <source>Tick the disputed texts, or add one from a file, and press Attribute. The verdict is checked against the known texts, so it can also be that no author fits.</source>
        <translation>Jelölje be a vitatott szövegeket, vagy adjon hozzá egyet fájlból, majd nyomja meg az Attribúció gombot. Az ítéletet a program az ismert szövegeken ellenőrzi, így az is lehet, hogy egyik sem illik hozzá.</translation>
    </message>
    <message>
        <source>first rule that applies</source>
        <translation>az első, amely megadja</translation>
    </message>
    <message>
        <source>“%1” has no words.</source>
        <translation>„%1” nem tartalmaz szavakat.</translation>
    </message>
    <message>
        <source>The disputed texts were kept out of the known set.</source>
        <translation>A vitatott szövegek nem kerültek az ismertek közé.</translation>
    </message>
    <message>
        <source>Their authors differ, so one of them may be mislabelled.</source>
        <translation>A szerzőjük eltér, így az egyik talán tévesen van megadva.</translation>
    </message>
    <message>
        <source>Numbered files, such as Author_Title_1 or chapter_1, are grouped as slices of one work: %1.</source>
        <translation>A számozott fájlok, például Szerző_Cím_1 vagy fejezet_1, egy mű szeleteinek számítanak: %1.</translation>
    </message>
    <message>
        <source>Another program has changed this workspace since it was opened. To keep both versions, save this one under another name.</source>
        <translation>Egy másik program módosította ezt a munkaterületet a megnyitása óta. Mindkét változat megőrzéséhez mentse ezt más néven.</translation>
    </message>
    <message>
        <source>Even the nearest author, %1, is less like the text (%2) than a true author nearly always is here (%3).</source>
        <translation>Még a legközelebbi szerző, %1 is kevésbé hasonlít a szövegre (%2), mint itt egy valódi szerző szinte mindig (%3).</translation>
    </message>
    <message>
        <source>Even the nearest author, %1, won only %2 of 100 trials against imposters. A true author nearly always wins %3 here.</source>
        <translation>Még a legközelebbi szerző, %1 is csak %2 alkalommal nyert 100 próbából az imposztorok ellen. Egy valódi szerző itt szinte mindig legalább %3 alkalommal nyer.</translation>
    </message>
    <message>
        <source>“%1” could be one number or two. Leave out thousands separators, or put a semicolon between the two.</source>
        <translation>„%1” lehet egy szám vagy kettő. Hagyja el az ezreselválasztókat, vagy tegyen pontosvesszőt a kettő közé.</translation>
    </message>
    <message>
        <source>Mean %</source>
        <translation>Átlag, %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>mean recall by class %1</source>
        <translation>osztályonkénti átlagos fedés %1</translation>
    </message>
    <message>
        <source>Effects need a column of metadata, such as the year or the genre. Add a metadata table.</source>
        <translation>A hatásokhoz metaadatoszlop kell, például az év vagy a műfaj. Adjon hozzá metaadattáblát.</translation>
    </message>
    <message>
        <source>Fewer than three texts have a value in all the chosen columns.</source>
        <translation>Háromnál kevesebb szövegnek van értéke minden kiválasztott oszlopban.</translation>
    </message>
    <message>
        <source>No text has a value in the column “%1”.</source>
        <translation>Egy szövegnek sincs értéke ebben az oszlopban: „%1”.</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Ezek vannak: %1.</translation>
    </message>
    <message>
        <source>The column “%1” holds numbers, but also: %2. Correct these, or leave them blank.</source>
        <translation>A(z) „%1” oszlop számokat tartalmaz, de ezeket is: %2. Javítsa ki vagy hagyja üresen őket.</translation>
    </message>
    <message>
        <source>The number of authors differs: %1 against %2.</source>
        <translation>A szerzők száma eltér: %1, illetve %2.</translation>
    </message>
    <message>
        <source>The works an author differ: %1 against %2.</source>
        <translation>A szerzőnkénti művek száma eltér: %1, illetve %2.</translation>
    </message>
    <message numerus="yes">
        <source>Compared among %n candidates on each side.</source>
        <translation>
            <numerusform>Az összevetés mindkét oldalon %n jelölttel készült.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each author trains on %n work(s) on both sides.</source>
        <translation>
            <numerusform>Mindkét oldalon szerzőnként %n mű szolgál tanításra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Authors who have fewer works, and train on all: %1.</source>
        <translation>Szerzők, akiknek kevesebb művük van, és mind tanításra kerül: %1.</translation>
    </message>
    <message>
        <source>Texts not tested, since nothing by their author is trained on: %1.</source>
        <translation>Nem tesztelt szövegek, mert szerzőjüktől nincs tanítószöveg: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n candidates</source>
        <translation>
            <numerusform>%n jelölt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n training work(s)</source>
        <translation>
            <numerusform>%n tanítómű</numerusform>
        </translation>
    </message>
    <message>
        <source>candidate authors</source>
        <translation>jelölt szerzők</translation>
    </message>
    <message>
        <source>training works</source>
        <translation>tanítóművek</translation>
    </message>
    <message>
        <source>A control needs texts to train on or to test on.</source>
        <translation>A kontrollhoz meg kell adni a tanító- vagy a tesztszövegeket.</translation>
    </message>
    <message>
        <source>Each iteration draws so many authors, and uses their texts alone.</source>
        <translation>Minden iteráció ennyi szerzőt sorsol ki, és csak az ő szövegeiket használja.</translation>
    </message>
    <message>
        <source>Each author is learnt from so many works, drawn at random.</source>
        <translation>Minden szerzőt ennyi, véletlenszerűen választott műből tanul meg.</translation>
    </message>
    <message>
        <source>The column “%1” does not hold numbers.</source>
        <translation>A(z) „%1” oszlop nem számokat tartalmaz.</translation>
    </message>
    <message>
        <source>No text has “%1” in the column “%2”.</source>
        <translation>Egy szövegnél sem áll „%1” ebben az oszlopban: „%2”.</translation>
    </message>
    <message>
        <source>The texts to train on are by fewer than two candidates.</source>
        <translation>A tanítószövegek kettőnél kevesebb jelölttől valók.</translation>
    </message>
    <message>
        <source>No text to test has another work of its author among those to train on.</source>
        <translation>Egyik tesztszöveg szerzőjének sincs másik műve a tanítószövegek között.</translation>
    </message>
    <message>
        <source>“%1” is not a condition such as genre=novel or year&lt;1870.</source>
        <translation>„%1” nem olyan feltétel, mint a genre=novel vagy a year&lt;1870.</translation>
    </message>
    <message>
        <source>No text meets the condition “%1”.</source>
        <translation>Egy szöveg sem felel meg ennek a feltételnek: „%1”.</translation>
    </message>
    <message>
        <source>The corpus has too few candidates: %1.</source>
        <translation>A korpuszban túl kevés a jelölt: %1.</translation>
    </message>
    <message>
        <source>No author has so many works left to train on: %1 at most.</source>
        <translation>Egy szerzőnek sem marad ennyi műve a tanításhoz: legfeljebb %1.</translation>
    </message>
    <message>
        <source>it is longer than the archive says</source>
        <translation>hosszabb, mint amit az archívum jelez</translation>
    </message>
    <message>
        <source>It has more than %1 million cells, the limit for a table.</source>
        <translation>Több mint %1 millió cellája van, ez a táblázatok korlátja.</translation>
    </message>
    <message>
        <source>Its numbers seem to be counts, not per cent: those of “%1” add up to %2. Divide each by its text&apos;s length in words, and multiply by 100.</source>
        <translation>A számok darabszámnak tűnnek, nem százaléknak: „%1” számainak összege %2. Ossza el mindegyiket a szövege szószámával, és szorozza meg 100-zal.</translation>
    </message>
    <message>
        <source>The syntax of %1 cannot be compared across languages: its labels (%2) are not those of Universal Dependencies. Annotate it with UDPipe.</source>
        <translation>%1 szintaxisa nem hasonlítható össze nyelvek között: címkéi (%2) nem a Universal Dependencies címkéi. Annotálja UDPipe-pal.</translation>
    </message>
    <message>
        <source>These files in %1 may hold your own changes, so they were not replaced: %2. For new ones, move them away and run this again.</source>
        <translation>A(z) %1 mappa e fájljai az Ön módosításait tartalmazhatják, ezért nem lettek lecserélve: %2. Ha újakat szeretne, helyezze át őket, és futtassa újra.</translation>
    </message>
    <message>
        <source>%1 holds the translation of another text called %2. Choose an empty folder.</source>
        <translation>%1 egy másik, %2 nevű szöveg fordítását tartalmazza. Válasszon üres mappát.</translation>
    </message>
    <message>
        <source>%1 gave an empty translation of “%2” in %3. What is translated is kept: run this again to go on.</source>
        <translation>%1 üres fordítást adott erre: „%2” (%3). A lefordított rész megmarad: a folytatáshoz futtassa újra.</translation>
    </message>
    <message>
        <source>%1 also holds texts that are not part of this translation: %2.</source>
        <translation>%1 olyan szövegeket is tartalmaz, amelyek nem részei ennek a fordításnak: %2.</translation>
    </message>
    <message>
        <source>%1 does not accept the key (%2).</source>
        <translation>%1 nem fogadja el a kulcsot (%2).</translation>
    </message>
    <message>
        <source>%1 refuses access (%2).</source>
        <translation>%1 megtagadja a hozzáférést (%2).</translation>
    </message>
    <message>
        <source>Each cell hides the texts&apos; authors, and asks a classifier to name them.</source>
        <translation>Minden cella elrejti a szerzőket, és egy osztályozó próbálja megnevezni őket.</translation>
    </message>
    <message>
        <source>Each cell hides the texts&apos; classes, and asks a classifier to name them.</source>
        <translation>Minden cella elrejti az osztályokat, és egy osztályozó próbálja megnevezni őket.</translation>
    </message>
    <message>
        <source>The right author is named %1 of the time for %2</source>
        <translation>A szerzőt %1 arányban sikerül eltalálni (%2)</translation>
    </message>
    <message>
        <source>The right class is named %1 of the time for %2</source>
        <translation>Az osztályt %1 arányban sikerül eltalálni (%2)</translation>
    </message>
    <message>
        <source>Mean of all cells.</source>
        <translation>Az összes cella átlaga.</translation>
    </message>
    <message>
        <source>character %1-grams</source>
        <translation>karakter-%1-gramok</translation>
    </message>
    <message>
        <source>word %1-grams</source>
        <translation>szó-%1-gramok</translation>
    </message>
    <message>
        <source>lemmas</source>
        <translation>lemmák</translation>
    </message>
    <message>
        <source>%1 %2-grams</source>
        <translation>%1-%2-gramok</translation>
    </message>
    <message>
        <source>the left panel</source>
        <translation>bal panel</translation>
    </message>
    <message>
        <source>the right panel</source>
        <translation>jobb panel</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Még nincs mit összevetni</translation>
    </message>
    <message>
        <source>Means of different cells, so no fair comparison.</source>
        <translation>Különböző cellák átlagai, így nem vethetők össze.</translation>
    </message>
    <message numerus="yes">
        <source>Mean of the %n cell(s) that both panels have.</source>
        <translation>
            <numerusform>%n közös cella átlaga.</numerusform>
        </translation>
    </message>
    <message>
        <source>With so few texts, the gap may be chance.</source>
        <translation>Ilyen kevés szövegnél az eltérés véletlen is lehet.</translation>
    </message>
    <message>
        <source>The right author is named %1 of the time for %2, and %3 for %4</source>
        <translation>A szerzőt %1 (%2), illetve %3 (%4) arányban sikerül eltalálni</translation>
    </message>
    <message>
        <source>The right class is named %1 of the time for %2, and %3 for %4</source>
        <translation>Az osztályt %1 (%2), illetve %3 (%4) arányban sikerül eltalálni</translation>
    </message>
    <message>
        <source>Each cell is left minus right, in percentage points.</source>
        <translation>Minden cella a bal és a jobb különbsége, százalékpontban.</translation>
    </message>
    <message>
        <source>No cell shows a clear difference between %1 and %2</source>
        <translation>Egy cella sem mutat egyértelmű eltérést: %1 és %2</translation>
    </message>
    <message>
        <source>%1 of %2 cells clearly favour %3, and %4 favour %5</source>
        <translation>Egyértelműen jobb: %3 %2 cellából %1 esetben, %5 %4 esetben</translation>
    </message>
    <message>
        <source>Mean accuracy is %1 for %2</source>
        <translation>Az átlagos pontosság %1 (%2)</translation>
    </message>
    <message>
        <source>Mean accuracy ranges from %1 for %2 to %3 for %4</source>
        <translation>Az átlagos pontosság %1 (%2) és %3 (%4) között van</translation>
    </message>
    <message>
        <source>whole text</source>
        <translation>teljes szöveg</translation>
    </message>
    <message>
        <source>Words taken from each text</source>
        <translation>Szavak száma szövegenként</translation>
    </message>
    <message>
        <source>Characters taken from each text</source>
        <translation>Karakterek száma szövegenként</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>találgatás</translation>
    </message>
    <message>
        <source>Guessing is what always naming the author with the most works would score.</source>
        <translation>A találgatás az az eredmény, amelyet mindig a legtöbb művű szerzőt megnevezve kapnánk.</translation>
    </message>
    <message>
        <source>guessing: %1</source>
        <translation>találgatás: %1</translation>
    </message>
    <message>
        <source>Most frequent features used</source>
        <translation>A leggyakoribb jellemzők száma</translation>
    </message>
    <message>
        <source>Most frequent words used</source>
        <translation>A leggyakoribb szavak száma</translation>
    </message>
    <message>
        <source>A linked selector changes in both panels at once.</source>
        <translation>A csatolt választó mindkét panelen egyszerre változik.</translation>
    </message>
    <message>
        <source>side by side</source>
        <translation>egymás mellett</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>különbség</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>osztályozó</translation>
    </message>
    <message>
        <source>A classifier learns each author&apos;s habits from the other texts, and gives the hidden text to the author whom it fits best.</source>
        <translation>Az osztályozó a többi szövegből tanulja meg a szerzők szokásait, és a rejtett szöveget annak adja, akihez a legjobban illik.</translation>
    </message>
    <message>
        <source>Point at a cell</source>
        <translation>Mutasson egy cellára</translation>
    </message>
    <message>
        <source>Click another cell to keep it</source>
        <translation>Kattintással rögzíthet egy cellát</translation>
    </message>
    <message>
        <source>Click for the mistakes and the words</source>
        <translation>Kattintson a hibákért és a szavakért</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>kiegyensúlyozva</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>helyes</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n osztály</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual rows</source>
        <translation>Szokásos sorok</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Módszer</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>csatolva</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Cells in each mean</source>
        <translation>Az átlag cellái</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Bemutató indítása</translation>
    </message>
    <message>
        <source>Open your own texts</source>
        <translation>Saját szövegek megnyitása</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Munkaterület megnyitása</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Open texts</source>
        <translation>Szövegek megnyitása</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Vetítés vége</translation>
    </message>
    <message>
        <source>Stylomap tells authors apart by their style. Below is a study of novels.</source>
        <translation>A Stylomap a stílusukról ismeri fel a szerzőket. Alább regények vizsgálata látható.</translation>
    </message>
    <message>
        <source>archive&apos;s header</source>
        <translation>az archívum fejléce</translation>
    </message>
    <message>
        <source>The lines that Project Gutenberg or another archive puts before a text.</source>
        <translation>A sorok, amelyeket a Project Gutenberg vagy más archívum a szöveg elé tesz.</translation>
    </message>
    <message>
        <source>These texts have several authors, so they count as disputed and take no part in grids: %1.</source>
        <translation>Ezeknek a szövegeknek több szerzőjük van, ezért vitatottnak számítanak, és nem vesznek részt a rácsokban: %1.</translation>
    </message>
    <message>
        <source>These files are not read: %1. Of each: %2</source>
        <translation>Ezeket a fájlokat nem olvassa be: %1. Mindegyikről: %2</translation>
    </message>
    <message>
        <source>These texts were once saved in the wrong encoding, so their words break at signs such as “%1”: %2. Get them anew from their source.</source>
        <translation>Ezeket a szövegeket egyszer rossz kódolással mentették, így szavaik megtörnek az ilyen jeleknél: „%1”: %2. Szerezze be őket újra a forrásukból.</translation>
    </message>
    <message>
        <source>Is the language of these texts %1? Nothing states it, so its words may count in two spellings: %2.</source>
        <translation>E szövegek nyelve %1? Semmi sem adja meg, így szavai kétféle írásmódban számíthatnak: %2.</translation>
    </message>
    <message>
        <source>Set the language</source>
        <translation>Nyelv megadása</translation>
    </message>
    <message>
        <source>Only the texts of %1 come from another source (%2) than most (%3). Its habits could pass for that author&apos;s style.</source>
        <translation>Csak %1 szövegei származnak más forrásból (%2), mint a többség (%3). Annak szokásai a szerző stílusának tűnhetnek.</translation>
    </message>
    <message>
        <source>Only the texts of %1 are in another spelling, as with “%2” for “%3”. That could pass for the author&apos;s style.</source>
        <translation>Csak %1 szövegei követnek más helyesírást, például „%3” helyett „%2” áll. Ez a szerző stílusának tűnhet.</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>latin</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>román</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>török</translation>
    </message>
    <message>
        <source>It holds no text, or is XML but not TEI with a &lt;body&gt;.</source>
        <translation>Nincs benne szöveg, vagy XML, de nem &lt;body&gt; elemet tartalmazó TEI.</translation>
    </message>
    <message>
        <source>One of its character references is not valid.</source>
        <translation>Az egyik karakterhivatkozása érvénytelen.</translation>
    </message>
    <message>
        <source>Some of its text is in a part that cannot be read. Open it in Word and save it again.</source>
        <translation>Szövegének egy része olvashatatlan összetevőben van. Nyissa meg a Wordben, és mentse újra.</translation>
    </message>
    <message>
        <source>It includes %1, which is not in the corpus. Open the folder that holds both.</source>
        <translation>Beilleszti ezt: %1, de az nincs a korpuszban. Nyissa meg a mindkettőt tartalmazó mappát.</translation>
    </message>
    <message>
        <source>It has no element with the xml:id “%1”.</source>
        <translation>Nincs benne „%1” xml:id-jű elem.</translation>
    </message>
    <message>
        <source>Its entities or includes expand to more than ten times its size.</source>
        <translation>Entitásai vagy beillesztései a mérete több mint tízszeresére nőnek.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Kezdet</translation>
    </message>
    <message>
        <source>(the rest, which is left out)</source>
        <translation>(a maradék, amely kimarad)</translation>
    </message>
    <message>
        <source>A table of texts needs a column called “text”.</source>
        <translation>A szövegeket tartalmazó táblázatban kell lennie egy „text” nevű oszlopnak.</translation>
    </message>
    <message>
        <source>No text starts at “%1”.</source>
        <translation>Egy szöveg sem kezdődik itt: „%1”.</translation>
    </message>
    <message>
        <source>It stands apart from the texts, and seems to be about them. If it is one, move it among them.</source>
        <translation>A szövegektől külön áll, és úgy tűnik, róluk szól. Ha maga is szöveg, helyezze közéjük.</translation>
    </message>
    <message>
        <source>It needs a first row that names its columns, such as “author” and “text”.</source>
        <translation>Az első sorának meg kell neveznie az oszlopokat, például „author” és „text”.</translation>
    </message>
    <message>
        <source>A spelling dictionary gives lemmas, but no tags. Annotate the corpus with spaCy or UDPipe.</source>
        <translation>A helyesírási szótár lemmákat ad, címkéket nem. Annotálja a korpuszt spaCyvel vagy UDPipe-pal.</translation>
    </message>
    <message>
        <source>Apostrophes and hyphens divide words, so these entries stand for their parts: %1.</source>
        <translation>Az aposztróf és a kötőjel szóhatár, ezért ezek a tételek a részeiket jelentik: %1.</translation>
    </message>
    <message>
        <source>These entries of the word list match nothing, since none is one feature of %1: %2.</source>
        <translation>A szólista e tételei semmire sem illenek, mert egyik sem egyetlen jellemző ebben: %1: %2.</translation>
    </message>
    <message>
        <source>spelling dictionary (Hunspell)</source>
        <translation>helyesírási szótár (Hunspell)</translation>
    </message>
    <message>
        <source>A language such as hu, or a dictionary&apos;s .dic file.</source>
        <translation>Egy nyelv, például hu, vagy egy szótár .dic fájlja.</translation>
    </message>
    <message>
        <source>Gives lemmas but no tags, and less exactly than a tagger does.</source>
        <translation>Lemmákat ad, címkéket nem, és pontatlanabb, mint egy címkéző.</translation>
    </message>
    <message>
        <source>Type the texts&apos; language, such as hu.</source>
        <translation>Írja be a szövegek nyelvét, például hu.</translation>
    </message>
    <message>
        <source>The dictionary %1 is on this computer: nothing needs to be installed.</source>
        <translation>A(z) %1 szótár megvan ezen a számítógépen: semmit sem kell telepíteni.</translation>
    </message>
    <message>
        <source>spaCy&apos;s makers have no model for this language. UDPipe has models for more.</source>
        <translation>A spaCy készítőinek nincs modelljük ehhez a nyelvhez. A UDPipe több nyelvhez kínál modellt.</translation>
    </message>
    <message>
        <source>Gives lemmas and tags. If you do not have it, install Python from python.org, and run these two commands in a terminal:</source>
        <translation>Lemmákat és címkéket ad. Ha még nincs meg, telepítse a Pythont a python.org oldalról, és futtassa ezt a két parancsot egy terminálban:</translation>
    </message>
    <message>
        <source>Gives lemmas and tags. If you do not have it, download the program and your language&apos;s model from %1, unpack them, and name the two files here.</source>
        <translation>Lemmákat és címkéket ad. Ha még nincs meg, töltse le a programot és a nyelv modelljét innen: %1, csomagolja ki őket, és adja meg itt a két fájlt.</translation>
    </message>
    <message>
        <source>No spelling dictionary for this language was found. In LibreOffice, add one under Tools &gt; Options &gt; Languages &gt; Writing Aids &gt; Get more dictionaries online; or on Debian run: %1</source>
        <translation>Ehhez a nyelvhez nem található helyesírási szótár. A LibreOffice-ban az Eszközök &gt; Beállítások &gt; Nyelvek &gt; Írástámogatás &gt; További szótárak letöltése pontban adhat hozzá egyet; Debianon futtassa ezt: %1</translation>
    </message>
    <message>
        <source>The dictionary knows under half of its words. Choose one for its language, or leave it out.</source>
        <translation>A szótár a szavainak kevesebb mint felét ismeri. Válasszon a nyelvének megfelelőt, vagy hagyja ki a szöveget.</translation>
    </message>
    <message>
        <source>Headings of level %1</source>
        <translation>%1. szintű címsorok</translation>
    </message>
    <message>
        <source>Divisions of the type “%1”</source>
        <translation>„%1” típusú szakaszok</translation>
    </message>
    <message>
        <source>Lines after %1 empty ones</source>
        <translation>%1 üres sor utáni sorok</translation>
    </message>
    <message>
        <source>Lines like “%1”</source>
        <translation>Ilyen sorok: „%1”</translation>
    </message>
    <message>
        <source>Lines in capitals</source>
        <translation>Csupa nagybetűs sorok</translation>
    </message>
    <message>
        <source>“%1” is not a regular expression: %2.</source>
        <translation>„%1” nem reguláris kifejezés: %2.</translation>
    </message>
    <message>
        <source>It holds more than %1 texts, which is the limit.</source>
        <translation>Több mint %1 szöveget tartalmaz, ez a korlát.</translation>
    </message>
    <message>
        <source>Line %1 is not a JSON object.</source>
        <translation>A(z) %1. sor nem JSON-objektum.</translation>
    </message>
    <message>
        <source>Its fonts do not say which letters they show. Run text recognition (OCR) on it first.</source>
        <translation>A betűkészletei nem árulják el, mely betűket mutatják. Előbb futtasson rajta szövegfelismerést (OCR).</translation>
    </message>
    <message>
        <source>It holds pictures of pages, and little or no text. Run text recognition (OCR) on it first.</source>
        <translation>Oldalak képeit tartalmazza, szöveget alig vagy egyáltalán nem. Előbb futtasson rajta szövegfelismerést (OCR).</translation>
    </message>
    <message>
        <source>It needs a password. Save a copy without one.</source>
        <translation>Jelszót kér. Mentsen róla jelszó nélküli másolatot.</translation>
    </message>
    <message>
        <source>It is not a PDF, or it is damaged or cut short.</source>
        <translation>Nem PDF, vagy sérült, illetve csonka.</translation>
    </message>
    <message>
        <source>It has more than %1 pages, which is the limit.</source>
        <translation>Több mint %1 oldala van, ez a korlát.</translation>
    </message>
    <message>
        <source>The document is damaged: its letters are not those of code page %1.</source>
        <translation>A dokumentum sérült: betűi nem a(z) %1 kódlap betűi.</translation>
    </message>
    <message>
        <source>It is not %1, although its name says so.</source>
        <translation>Nem %1, bár a neve ezt mondja.</translation>
    </message>
    <message>
        <source>Split into texts</source>
        <translation>Felosztás szövegekre</translation>
    </message>
    <message>
        <source>For files that hold many poems, letters or essays. Each heading becomes a title, and does not count. Your files are not changed.</source>
        <translation>Sok verset, levelet vagy esszét tartalmazó fájlokhoz. Minden címsorból cím lesz, és nem számít bele a szövegbe. A fájljai nem változnak.</translation>
    </message>
    <message>
        <source>A new text starts at</source>
        <translation>Új szöveg kezdete</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Első szavak</translation>
    </message>
    <message>
        <source>The same places as now</source>
        <translation>Ugyanott, ahol most</translation>
    </message>
    <message>
        <source>Lines that begin with words that I type</source>
        <translation>Az általam beírt szavakkal kezdődő sorok</translation>
    </message>
    <message>
        <source>Nowhere: each file is one text</source>
        <translation>Sehol: minden fájl egy szöveg</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Felosztás</translation>
    </message>
    <message>
        <source>The text as it was read</source>
        <translation>A szöveg, ahogyan be lett olvasva</translation>
    </message>
    <message>
        <source>Words that count: %1. Words that do not, in grey and struck out: %2.</source>
        <translation>Számító szavak: %1. Nem számító szavak, szürkén és áthúzva: %2.</translation>
    </message>
    <message>
        <source>Next dropped part</source>
        <translation>Következő elhagyott rész</translation>
    </message>
    <message>
        <source>Name a disputed text: every text here has an author.</source>
        <translation>Adjon meg egy vitatott szöveget: itt minden szövegnek van szerzője.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ítélet</translation>
    </message>
    <message>
        <source>No data for %1.</source>
        <translation>Nincs adat ehhez: %1.</translation>
    </message>
    <message>
        <source>They were in %1.</source>
        <translation>Itt voltak: %1.</translation>
    </message>
    <message>
        <source>No data: no stored grid has these settings, rows and columns.</source>
        <translation>Nincs adat: egyik tárolt rács sem ilyen beállítású, sorú és oszlopú.</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>Hőtérképek</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Különbség</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Hőtérkép</translation>
    </message>
    <message>
        <source>Louvain communities: %1.</source>
        <translation>Louvain-közösségek: %1.</translation>
    </message>
    <message>
        <source>PC%1: %2% of the variance.</source>
        <translation>PC%1: a variancia %2%-a.</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>Gyakoriságok</translation>
    </message>
    <message>
        <source>The clusters cannot be checked against the authors: that needs two authors, and one with two texts.</source>
        <translation>A klaszterek nem vethetők össze a szerzőkkel: ehhez két szerző kell, és az egyiktől két szöveg.</translation>
    </message>
    <message>
        <source>The texts were not at hand, so this was computed from the stored frequencies of the %1 commonest features.</source>
        <translation>A szövegek nem voltak kéznél, ezért ez a(z) %1 leggyakoribb jellemző tárolt gyakoriságaiból készült.</translation>
    </message>
    <message>
        <source>No feature is left.</source>
        <translation>Nem maradt jellemző.</translation>
    </message>
    <message>
        <source>Only %1 features are at hand, and all are used.</source>
        <translation>Csak %1 jellemző áll rendelkezésre, mind szerepel.</translation>
    </message>
    <message>
        <source>The grid is kept, but not the whole texts&apos; frequencies. %1</source>
        <translation>A rács megmarad, a teljes szövegek gyakoriságai viszont nem. %1</translation>
    </message>
    <message>
        <source>Name the first of the two groups.</source>
        <translation>Adja meg a két csoport közül az elsőt.</translation>
    </message>
    <message>
        <source>Zeta</source>
        <translation>Zéta</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 nincs %2 és %3 között.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1” nem egész szám.</translation>
    </message>
    <message>
        <source>“%1” needs an equals sign.</source>
        <translation>„%1”: hiányzik az egyenlőségjel.</translation>
    </message>
    <message>
        <source>The first of the numbers of features that are tried.</source>
        <translation>A kipróbált jellemzőszámok közül az első.</translation>
    </message>
    <message>
        <source>Leaves out personal, possessive and reflexive pronouns.</source>
        <translation>Kihagyja a személyes, birtokos és visszaható névmásokat.</translation>
    </message>
    <message>
        <source>The language of the pronouns, where the corpus does not say.</source>
        <translation>A névmások nyelve, ha a korpusz nem adja meg.</translation>
    </message>
    <message>
        <source>A setting with several values gives the rows. With none, this one does.</source>
        <translation>A sorokat a több értékű beállítás adja. Ha nincs ilyen, akkor ez.</translation>
    </message>
    <message>
        <source>The language that is tested. Unless set, it is the rarest.</source>
        <translation>A tesztelt nyelv. Alapesetben a legritkább.</translation>
    </message>
    <message>
        <source>How many of the nearest texts vote.</source>
        <translation>Hány legközelebbi szöveg szavaz.</translation>
    </message>
    <message>
        <source>How the difference between two texts is measured.</source>
        <translation>Hogyan mérjük két szöveg különbségét.</translation>
    </message>
    <message>
        <source>How clusters are joined.</source>
        <translation>Hogyan egyesülnek a klaszterek.</translation>
    </message>
    <message>
        <source>Whether frequent features weigh more than rare ones.</source>
        <translation>Többet nyomnak-e a gyakori jellemzők a ritkáknál.</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Tengelyek</translation>
    </message>
    <message>
        <source>How many axes the table has. The figure shows the first two.</source>
        <translation>Hány tengelye van a táblázatnak. Az ábra az első kettőt mutatja.</translation>
    </message>
    <message>
        <source>The metadata that gives the texts their colours in the figure.</source>
        <translation>Az a metaadat, amely az ábrán a szövegek színét adja.</translation>
    </message>
    <message>
        <source>Communities</source>
        <translation>Közösségek</translation>
    </message>
    <message>
        <source>Colours the texts by the community that they fall in.</source>
        <translation>Közösségük szerint színezi a szövegeket.</translation>
    </message>
    <message>
        <source>The metadata that gives the two groups.</source>
        <translation>Az a metaadat, amely a két csoportot adja.</translation>
    </message>
    <message>
        <source>The first group.</source>
        <translation>Az első csoport.</translation>
    </message>
    <message>
        <source>The second group. Unless set, it is all the others.</source>
        <translation>A második csoport. Alapesetben az összes többi.</translation>
    </message>
    <message>
        <source>Segment length</source>
        <translation>Szegmenshossz</translation>
    </message>
    <message>
        <source>The texts are cut into segments of this many words or characters.</source>
        <translation>A szövegek ennyi szavas vagy karakteres szegmensekre oszlanak.</translation>
    </message>
    <message>
        <source>What the figure shows.</source>
        <translation>Mit mutat az ábra.</translation>
    </message>
    <message>
        <source>Features from each end</source>
        <translation>Jellemzők mindkét végről</translation>
    </message>
    <message>
        <source>How many features the table lists for each group.</source>
        <translation>Hány jellemzőt sorol fel a táblázat csoportonként.</translation>
    </message>
    <message>
        <source>“%1” has no setting “%2”.</source>
        <translation>„%1”: nincs „%2” beállítása.</translation>
    </message>
    <message>
        <source>Only one of these can have several values: %1.</source>
        <translation>Ezek közül csak egynek lehet több értéke: %1.</translation>
    </message>
    <message>
        <source>The language of the pronouns is not known. Name it.</source>
        <translation>A névmások nyelve nem ismert. Adja meg.</translation>
    </message>
    <message>
        <source>This was computed under method revision %1. Today&apos;s revision %2 may give other numbers.</source>
        <translation>Ez a módszer %1. változatával készült. A mai, %2. változat más számokat adhat.</translation>
    </message>
    <message>
        <source>It is a folder. A workspace is a file, as in study.stylomap.</source>
        <translation>Ez mappa. A munkaterület fájl, például study.stylomap.</translation>
    </message>
    <message>
        <source>This is the start of a table of %1 rows and %2 columns.</source>
        <translation>Ez egy %1 soros, %2 oszlopos táblázat eleje.</translation>
    </message>
    <message>
        <source>The share of one group&apos;s segments that hold the feature, less the other&apos;s.</source>
        <translation>Az egyik csoport jellemzőt tartalmazó szegmenseinek aránya, levonva a másikét.</translation>
    </message>
    <message>
        <source>Each point is a segment. The markers were chosen on these same segments, so the groups part more than new texts would.</source>
        <translation>Minden pont egy szegmens. A jelölőket ugyanezeken a szegmenseken választottuk, ezért a csoportok jobban elválnak, mint új szövegeknél.</translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation>Újraszámítás</translation>
    </message>
    <message>
        <source>There is no result here.</source>
        <translation>Itt nincs eredmény.</translation>
    </message>
    <message>
        <source>It cannot be replaced. If it is open in another program, close it there.</source>
        <translation>A fájl nem cserélhető le. Ha meg van nyitva egy másik programban, zárja be ott.</translation>
    </message>
    <message>
        <source>Authors whose texts form a branch of their own: %1 of %2</source>
        <translation>Szerzők, akiknek a szövegei saját ágat alkotnak: %1 / %2</translation>
    </message>
    <message>
        <source>Texts that are nearest to another work by their author: %1 of %2</source>
        <translation>Szövegek, amelyekhez szerzőjük másik műve áll legközelebb: %1 / %2</translation>
    </message>
    <message>
        <source>This map shows %1 of how the texts differ</source>
        <translation>A térkép a szövegek eltéréseinek %1-át mutatja</translation>
    </message>
    <message numerus="yes">
        <source>The texts fall into %n group(s)</source>
        <translation>
            <numerusform>A szövegek %n csoportot alkotnak</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 sorts these texts best by author</source>
        <translation>Átlagosan ez rendezi legjobban szerzők szerint a szövegeket: %1</translation>
    </message>
    <message>
        <source>%1 favours “%2” most, and avoids “%3”</source>
        <translation>%1 leginkább ezt kedveli: „%2”, és ezt kerüli: „%3”</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Szó keresése</translation>
    </message>
    <message>
        <source>How often each author and each text uses it, and where.</source>
        <translation>Milyen gyakran és hol használják az egyes szerzők és szövegek.</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) without an author</source>
        <translation>
            <numerusform>%n szöveg szerző nélkül</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 by %n author(s)</source>
        <translation>
            <numerusform>%1 %n szerzőtől</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n without an author</source>
        <translation>
            <numerusform>%1, és %n szerző nélkül</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n work(s).</source>
        <translation>
            <numerusform>%n mű.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2 words; the median is %3.</source>
        <translation>%1–%2 szó; a medián %3.</translation>
    </message>
    <message>
        <source>Type a word, or up to five in a row.</source>
        <translation>Írjon be egy szót, vagy legfeljebb ötöt egymás után.</translation>
    </message>
    <message>
        <source>Type up to five characters.</source>
        <translation>Legfeljebb öt karaktert írjon be.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not among the %n feature(s) whose frequencies are at hand. With the texts, any can be looked up.</source>
        <translation>
            <numerusform>„%1” nincs az ismert gyakoriságú %n jellemző között. A szövegek birtokában bármelyik kikereshető.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” does not occur in these texts</source>
        <translation>„%1” nem fordul elő ezekben a szövegekben</translation>
    </message>
    <message>
        <source>“%1” is most frequent in %2: %3 in 10,000</source>
        <translation>„%1” itt a leggyakoribb: %2 (10 000-ből %3)</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Sugaras</translation>
    </message>
    <message>
        <source>Draws the tree around its centre, as stylo does.</source>
        <translation>A fát a középpontja köré rajzolja, mint a stylo.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Szó</translation>
    </message>
    <message>
        <source>A word, or up to five in a row. Unless set, it is the most frequent feature.</source>
        <translation>Egy szó, vagy legfeljebb öt egymás után. Alapesetben a leggyakoribb jellemző.</translation>
    </message>
    <message>
        <source>by author</source>
        <translation>szerzőnként</translation>
    </message>
    <message>
        <source>by text</source>
        <translation>szövegenként</translation>
    </message>
    <message>
        <source>Words in each text</source>
        <translation>Szavak száma szövegenként</translation>
    </message>
    <message>
        <source>“%1” in every 10,000</source>
        <translation>„%1” 10 000-enként</translation>
    </message>
    <message>
        <source>Read up a column. Averaged over 100 to 1,000 features, English rises from 44% with 5,000 words to 62% with 10,000, and to 84% with whole novels. French does much the same.</source>
        <translation>Olvasson végig egy oszlopot felfelé. 100–1000 jellemző átlagában az angol 5000 szónál 44%, 10 000 szónál 62%, teljes regényeknél 84%. A francia nagyjából ugyanígy viselkedik.</translation>
    </message>
    <message>
        <source>With 5,000 words, Hungarian averages 75% and French 48%. But these corpora also differ in authors, genres and years, so language may not be the cause. That is why the paper turns to translations.</source>
        <translation>5000 szónál a magyar átlaga 75%, a franciáé 48%. E korpuszok azonban szerzőikben, műfajaikban és éveikben is eltérnek, így nem biztos, hogy a nyelv az ok. Ezért vizsgál a tanulmány fordításokat is.</translation>
    </message>
    <message>
        <source>The right panel counts runs of three letters. On whole English novels they average 91%, against 84% for words. That is two novels of thirty, too few to be sure of. Below the top row the sizes count different things.</source>
        <translation>A jobb panel hárombetűs sorozatokat számol. Teljes angol regényeken ezek átlaga 91%, a szavaké 84%. Ez harmincból két regény, túl kevés a bizonyossághoz. A legfelső sor alatt a méretek mást-mást számolnak.</translation>
    </message>
    <message>
        <source>Colour now shows kappa. Among ten authors, guessing is right one time in ten, and kappa takes that luck out. In the marked English cell an accuracy of 28% is a kappa of only 0.20.</source>
        <translation>A szín most a kappát mutatja. Tíz szerző közül találgatva tízből egyszer találunk, és a kappa ezt a szerencsét vonja le. A megjelölt angol cellában a 28%-os pontosság csak 0,20-os kappát jelent.</translation>
    </message>
    <message>
        <source>The paper translated each corpus with DeepL, and accuracy fell: from 86% to 60–70% for Hungarian, from 76% to 50% for Ukrainian, from 50% to 30–40% for English, and by about 10 points for French. We do not have those translations. These panels show two of the originals.</source>
        <translation>A tanulmány minden korpuszt lefordított a DeepL-lel, és a pontosság csökkent: a magyarnál 86%-ról 60–70%-ra, az ukránnál 76%-ról 50%-ra, az angolnál 50%-ról 30–40%-ra, a franciánál nagyjából 10 százalékponttal. Ezek a fordítások nincsenek meg nekünk. A panelek két eredetit mutatnak.</translation>
    </message>
    <message>
        <source>We translated English and French with Apertium, which works by rules and not like DeepL. This is French minus French in Spanish: the dots say that no cell really differs. At 10,000 words and whole novels, none of our four translations loses more than 3 points. Thirty novels cannot rule out a loss of about 10 points.</source>
        <translation>Az angolt és a franciát az Apertiummal fordítottuk le, amely szabályokkal dolgozik, nem úgy, mint a DeepL. Itt a francia mínusz a spanyolra fordított francia látható: a pontok szerint egy cellában sincs valós különbség. 10 000 szónál és teljes regényeknél négy fordításunk egyike sem veszít 3 százalékpontnál többet. Harminc regény alapján nem zárható ki egy 10 százalékpont körüli veszteség.</translation>
    </message>
    <message>
        <source>Each bar sums up a whole heatmap. The whiskers show how sure that is, and the dashed line what guessing would score. A click opens a bar&apos;s heatmap.</source>
        <translation>Minden sáv egy egész hőtérképet összegez. A hibavonalak a bizonytalanságot, a szaggatott vonal a találgatás eredményét mutatja. Kattintásra megnyílik a hőtérkép.</translation>
    </message>
    <message>
        <source>These are the texts behind the English heatmap. With your own, the check-up here finds what would spoil a result, such as a duplicate or a name that is spelled two ways.</source>
        <translation>Ezek az angol hőtérkép szövegei. Saját szövegeinél az ellenőrzés megtalálja, ami elrontaná az eredményt, például egy másodpéldányt vagy egy kétféleképp írt nevet.</translation>
    </message>
    <message>
        <source>Here the method is put to use. Choose a text as disputed, and it gets a verdict, with how often such verdicts are right on the known texts.</source>
        <translation>Itt alkalmazzuk a módszert. Jelöljön egy szöveget vitatottnak: ítéletet kap, és azt is látja, milyen gyakran helyes az ilyen ítélet az ismert szövegeken.</translation>
    </message>
    <message>
        <source>Trees and maps arrange the texts by likeness, without knowing who wrote them. Each author keeps one colour in every view. You can also look up any word here.</source>
        <translation>A fák és a térképek hasonlóság szerint rendezik a szövegeket, a szerzők ismerete nélkül. Minden szerző színe minden nézetben ugyanaz. Itt bármely szót ki is kereshet.</translation>
    </message>
    <message>
        <source>Choose a text to see its first and last words.</source>
        <translation>Válasszon egy szöveget az első és utolsó szavaihoz.</translation>
    </message>
    <message>
        <source>Read the text</source>
        <translation>Szöveg olvasása</translation>
    </message>
    <message>
        <source>all clear</source>
        <translation>rendben</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n észrevétel</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a text</source>
        <translation>Szöveg keresése</translation>
    </message>
    <message>
        <source>in context</source>
        <translation>kontextusban</translation>
    </message>
    <message>
        <source>Places from all over the texts, %1 at most.</source>
        <translation>Helyek a szövegek minden részéből, legfeljebb %1.</translation>
    </message>
    <message>
        <source>Choose a feature or type any word, to see who uses it and where.</source>
        <translation>Válasszon jellemzőt vagy írjon be egy szót, és látja, ki és hol használja.</translation>
    </message>
    <message>
        <source>%1 is unlike all the known texts</source>
        <translation>%1 egyik ismert szövegre sem hasonlít</translation>
    </message>
    <message>
        <source>%1 reads like %2</source>
        <translation>%1 stílusa: %2</translation>
    </message>
    <message>
        <source>%1 does not read like %2</source>
        <translation>%1: %2 nem így ír</translation>
    </message>
    <message>
        <source>%1 may or may not be by %2</source>
        <translation>%1: nem dönthető el, hogy %2 írta-e</translation>
    </message>
    <message>
        <source>%1 reads like none of the candidates</source>
        <translation>%1: egyik jelölt sem így ír</translation>
    </message>
    <message>
        <source>%1 is nearest to %2, but that is no proof</source>
        <translation>%1: %2 áll a legközelebb, de ez nem bizonyíték</translation>
    </message>
    <message>
        <source>No feature is left that varies between the known texts. Lower the start rank or the culling, or shorten the lists.</source>
        <translation>Nem maradt olyan jellemző, amelyben az ismert szövegek eltérnek. Csökkentse a kezdő rangot vagy a szűrést, vagy rövidítse a listákat.</translation>
    </message>
    <message>
        <source>There are no known texts by “%1”. The authors are: %2.</source>
        <translation>Nincs ismert szöveg ettől a szerzőtől: „%1”. A szerzők: %2.</translation>
    </message>
    <message>
        <source>A suspect is tried against imposters, who are no candidates. Ask for a suspect or for a closed set.</source>
        <translation>A gyanúsítottat imposztorokkal vetjük össze, akik nem jelöltek. Vagy gyanúsítottat adjon meg, vagy zárt halmazt.</translation>
    </message>
    <message>
        <source>The ridge method needs the texts. A frequency table can use the profile method.</source>
        <translation>A ridge módszerhez kellenek a szövegek. Gyakorisági táblázathoz a profilmódszer használható.</translation>
    </message>
    <message>
        <source>The ridge method chooses its own features. To choose them yourself, use the profile method.</source>
        <translation>A ridge módszer maga választja a jellemzőit. Ha Ön szeretné, használja a profilmódszert.</translation>
    </message>
    <message>
        <source>Style only keeps the commonest words, so it needs plain single words from the first rank.</source>
        <translation>A „csak stílus” a leggyakoribb szavakat tartja meg, ezért önálló szóalakok kellenek az első rangtól.</translation>
    </message>
    <message>
        <source>several views</source>
        <translation>több nézet</translation>
    </message>
    <message>
        <source>Learns each author&apos;s habits from runs of letters, from words and from sentence frames. The stronger method.</source>
        <translation>Betűsorokból, szavakból és mondatvázakból tanulja meg a szerzők szokásait. Ez az erősebb módszer.</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>profil</translation>
    </message>
    <message>
        <source>Compares the text with each author&apos;s average frequencies of the features that you choose.</source>
        <translation>A szöveget a választott jellemzők szerzőnkénti átlagos gyakoriságával veti össze.</translation>
    </message>
    <message>
        <source>The text is unlike all the known ones in its commonest words, as another genre, a list or boilerplate would be. Tests on the known texts say nothing about it, so it gets no name.</source>
        <translation>A szöveg leggyakoribb szavai minden ismert szövegétől eltérnek, mint egy másik műfajé, listáé vagy sablonszövegé. Az ismert szövegeken végzett próbák semmit sem mondanak róla, ezért nem kap nevet.</translation>
    </message>
    <message>
        <source>The text is unlike all the known ones: its words stand in no natural order, as in a list or in noise. It gets no name.</source>
        <translation>A szöveg egyik ismertre sem hasonlít: szavai nem természetes sorrendben állnak, mint egy listában vagy zajban. Nem kap nevet.</translation>
    </message>
    <message>
        <source>%1 is nearest, but there is no telling what that is worth: a probability needs two authors with two known works each.</source>
        <translation>%1 áll a legközelebb, de nem tudni, ez mennyit ér: a valószínűséghez két szerző kell két-két ismert művel.</translation>
    </message>
    <message>
        <source>If the author is one of these %1, it is %2, with a probability of %3%.</source>
        <translation>Ha a szerző e %1 jelölt egyike, akkor %2 az, %3% valószínűséggel.</translation>
    </message>
    <message>
        <source>If the author is one of these %1, %2 is the likeliest, with a probability of %3%. That is too little to name anyone.</source>
        <translation>Ha a szerző e %1 jelölt egyike, akkor %2 a legvalószínűbb, %3% valószínűséggel. Ez kevés a megnevezéshez.</translation>
    </message>
    <message>
        <source>This rests on only %1 held-out works, which is thin evidence.</source>
        <translation>Ez csupán %1 félretett művön alapul, ami gyenge bizonyíték.</translation>
    </message>
    <message>
        <source>This rests on %1 held-out works.</source>
        <translation>Ez %1 félretett művön alapul.</translation>
    </message>
    <message>
        <source>The corpus is too small to test whether it is someone else. That needs %1 authors with two known works each, and it has %2.</source>
        <translation>A korpusz túl kicsi annak vizsgálatához, hogy nem más-e a szerző. Ehhez %1 szerző kell két-két ismert művel, itt pedig %2 van.</translation>
    </message>
    <message>
        <source>A suspect needs at least %1 other authors as imposters, and there are %2.</source>
        <translation>A gyanúsítotthoz legalább %1 másik szerző kell imposztornak, itt pedig %2 van.</translation>
    </message>
    <message>
        <source>The text is nearer to %1 (%2) than to any imposter, and nearer than other authors&apos; texts get (%3).</source>
        <translation>A szöveghez %1 (%2) közelebb áll minden imposztornál, és közelebb, mint más szerzők szövegeihez (%3).</translation>
    </message>
    <message>
        <source>%1 does worse against the imposters (%2) than a true author nearly always does here.</source>
        <translation>%1 rosszabbul szerepel az imposztorok ellen (%2), mint itt egy valódi szerző szinte mindig.</translation>
    </message>
    <message>
        <source>The text is neither clearly nearer to %1 (%2) than the imposters and other authors&apos; texts are (%3), nor far enough to rule that out.</source>
        <translation>%1 (%2) nem áll egyértelműen közelebb a szöveghez, mint az imposztorok és más szerzők szövegei (%3), de nincs is elég messze a kizáráshoz.</translation>
    </message>
    <message>
        <source>The text is more like %1 (%2) than texts here get to an author who did not write them (%3).</source>
        <translation>A szöveg jobban hasonlít erre a szerzőre: %1 (%2), mint itt a szövegek olyan szerzőre, aki nem írta őket (%3).</translation>
    </message>
    <message>
        <source>With content words masked, %1 is still nearest but not safely so: the verdict may rest partly on topic.</source>
        <translation>A tartalmas szavak elfedésével is %1 a legközelebbi, de nem biztosan: az ítélet részben a témán alapulhat.</translation>
    </message>
    <message>
        <source>With content words %1 is nearest, and with them masked %2: the verdict may rest on topic.</source>
        <translation>A tartalmas szavakkal %1 a legközelebbi, elfedésükkel %2: az ítélet a témán alapulhat.</translation>
    </message>
    <message>
        <source>Long stretches, %1% of the text from word %2 on, point to %3. It may be by more than one hand.</source>
        <translation>Hosszú szakaszok, a szöveg %1%-a a(z) %2. szótól, másra mutatnak: %3. Több kéz munkája is lehet.</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>betűk</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>vázak</translation>
    </message>
    <message>
        <source>In a frame, a* stands for any word but the commonest.</source>
        <translation>A vázban a* bármely szó a leggyakoribbakon kívül.</translation>
    </message>
    <message>
        <source>punctuation</source>
        <translation>írásjelek</translation>
    </message>
    <message>
        <source>Here “a” stands for small letters, and “A” for a capital.</source>
        <translation>Itt az „a” kisbetűket, az „A” nagybetűt jelöl.</translation>
    </message>
    <message>
        <source>Only plain words and characters can keep their punctuation.</source>
        <translation>Az írásjeleket csak a szóalakok és karaktereik tarthatják meg.</translation>
    </message>
    <message>
        <source>A frequency table has no punctuation.</source>
        <translation>A gyakorisági táblázatban nincsenek írásjelek.</translation>
    </message>
    <message>
        <source>punctuation and case</source>
        <translation>írásjelek és nagybetűk</translation>
    </message>
    <message>
        <source>Counts marks, digits and capitals too. They help with texts that their authors typed; in print they are the editor&apos;s.</source>
        <translation>Az írásjeleket, számjegyeket és nagybetűket is számolja. A szerző által gépelt szövegeknél segítenek; nyomtatásban a szerkesztőé.</translation>
    </message>
    <message>
        <source>Unless set, the ridge over several views; the profile where there are no texts, or you choose the features.</source>
        <translation>Alapból ridge-regresszió több nézeten; profil, ha nincsenek szövegek, vagy Ön választja a jellemzőket.</translation>
    </message>
    <message>
        <source>Picks the first candidate, whom the profile then tests. It also heads the map of other settings.</source>
        <translation>Kiválasztja az első jelöltet, akit aztán a profil vizsgál. A többi beállítás térképén is ez az első.</translation>
    </message>
    <message>
        <source>the nearest profile</source>
        <translation>a legközelebbi profil</translation>
    </message>
    <message>
        <source>style only</source>
        <translation>csak stílus</translation>
    </message>
    <message>
        <source>Masks all but the 200 commonest words, so that a shared topic cannot pass for a shared author.</source>
        <translation>A 200 leggyakoribb szón kívül mindent elfed, hogy a közös téma ne tűnjön közös szerzőnek.</translation>
    </message>
    <message>
        <source>probability, if it is one of these</source>
        <translation>valószínűség, ha egyikük az</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>közelség</translation>
    </message>
    <message>
        <source>too unsure to name</source>
        <translation>túl bizonytalan</translation>
    </message>
    <message>
        <source>as near as strangers get</source>
        <translation>idegenek is elérik</translation>
    </message>
    <message>
        <source>A name needs a probability of 90%.</source>
        <translation>A megnevezéshez 90% valószínűség kell.</translation>
    </message>
    <message>
        <source>Standing says how much a text is like an author. Known texts of this length nearly always stay in here when their own author is taken away.</source>
        <translation>A közelség azt mutatja, mennyire hasonlít a szöveg egy szerzőre. Az ilyen hosszú ismert szövegek szinte mindig ebben a sávban maradnak, ha kivesszük a szerzőjüket.</translation>
    </message>
    <message>
        <source>All disputed texts</source>
        <translation>Minden vitatott szöveg</translation>
    </message>
    <message>
        <source>Attributed: %1 of %2</source>
        <translation>Azonosítva: %1 / %2</translation>
    </message>
    <message>
        <source>The first %1 are drawn; the table has them all.</source>
        <translation>Az első %1 látható; a táblázatban mind megvan.</translation>
    </message>
    <message>
        <source>few “%1”</source>
        <translation>kevés „%1”</translation>
    </message>
    <message>
        <source>hundredths of the score</source>
        <translation>a pontszám századai</translation>
    </message>
    <message>
        <source>What points to %1</source>
        <translation>Mellette szól: %1</translation>
    </message>
    <message>
        <source>Each candidate in windows of %1 words. Above the shading a window gets a name, which the strip below shows.</source>
        <translation>Minden jelölt %1 szavas ablakokban. Az árnyékolás fölött az ablak nevet kap, ezt az alsó sáv mutatja.</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>valószínűség</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatikus</translation>
    </message>
    <message>
        <source>Words in a window</source>
        <translation>Ablak hossza</translation>
    </message>
    <message>
        <source>Words between windows</source>
        <translation>Lépésköz</translation>
    </message>
    <message>
        <source>Perhaps not</source>
        <translation>Talán nincs</translation>
    </message>
    <message>
        <source>The verdict can also be that no one fits. That takes five authors with two works each.</source>
        <translation>Az is lehet az ítélet, hogy senki sem illik rá. Ehhez öt szerző kell két-két művel.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Igen</translation>
    </message>
    <message>
        <source>Each candidate gets a probability. Two candidates are enough.</source>
        <translation>Minden jelölt valószínűséget kap. Két jelölt is elég.</translation>
    </message>
    <message>
        <source>One suspect</source>
        <translation>Egy gyanúsított</translation>
    </message>
    <message>
        <source>Asks only whether one author wrote it. The others serve as imposters.</source>
        <translation>Csak azt kérdezi, egy adott szerző írta-e. A többiek imposztorok.</translation>
    </message>
    <message>
        <source>Is the author among the candidates?</source>
        <translation>A jelöltek között van a szerző?</translation>
    </message>
    <message>
        <source>Back to the candidates</source>
        <translation>Vissza a jelöltekhez</translation>
    </message>
    <message>
        <source>How near each candidate is</source>
        <translation>Milyen közel állnak a jelöltek</translation>
    </message>
    <message>
        <source>Click one to read it in context.</source>
        <translation>Kattintson a szövegkörnyezetért.</translation>
    </message>
    <message>
        <source>On %1 known works, at this length, the same test</source>
        <translation>%1 ismert művön, ilyen hossznál ugyanez a próba</translation>
    </message>
    <message>
        <source>names the right author</source>
        <translation>a valódi szerzőt adja</translation>
    </message>
    <message>
        <source>names a wrong one</source>
        <translation>téves szerzőt ad</translation>
    </message>
    <message>
        <source>names someone when the author is absent</source>
        <translation>nevet ad, ha a szerző hiányzik</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Táblázatként</translation>
    </message>
    <message>
        <source>Candidates and evidence</source>
        <translation>Jelöltek és bizonyítékok</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>Más beállítások</translation>
    </message>
    <message>
        <source>The corpus does not say what language it is in. Name it as the model, as in hu.</source>
        <translation>A korpusz nem adja meg a nyelvét. Adja meg modellként, például így: hu.</translation>
    </message>
    <message numerus="yes">
        <source>This looks like a collection of %n text(s).</source>
        <translation>
            <numerusform>Ez %n szöveg gyűjteményének tűnik.</numerusform>
        </translation>
    </message>
    <message>
        <source>No data yet: it can be computed from your texts</source>
        <translation>Még nincs adat: kiszámítható a szövegeiből</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Nehézség</translation>
    </message>
    <message>
        <source>How much nearer each text is to its own author than to anyone else.</source>
        <translation>Mennyivel áll közelebb egy-egy szöveg a saját szerzőjéhez, mint bárki máshoz.</translation>
    </message>
    <message>
        <source>What drives it</source>
        <translation>Mitől függ</translation>
    </message>
    <message>
        <source>How years apart, genre or other metadata change the distance between two works.</source>
        <translation>Hogyan változtatja az eltelt idő, a műfaj vagy más metaadat két mű távolságát.</translation>
    </message>
    <message>
        <source>%1: %2, but that rests on one author, and may not hold for others.</source>
        <translation>%1: %2, de ez egyetlen szerzőn múlik, és másokra nem biztos, hogy igaz.</translation>
    </message>
    <message>
        <source>%1: no clear effect (%2).</source>
        <translation>%1: nincs egyértelmű hatás (%2).</translation>
    </message>
    <message>
        <source>%1: works are %2 further apart (%3).</source>
        <translation>%1: a művek ennyivel távolabbiak: %2 (%3).</translation>
    </message>
    <message>
        <source>%1: works are %2 closer (%3).</source>
        <translation>%1: a művek ennyivel közelebbiek: %2 (%3).</translation>
    </message>
    <message>
        <source>Left out for lack of a value: %1.</source>
        <translation>Érték híján kimaradt: %1.</translation>
    </message>
    <message>
        <source>Does not vary within authors: %1.</source>
        <translation>Szerzőn belül nem változik: %1.</translation>
    </message>
    <message>
        <source>Does not vary between authors: %1.</source>
        <translation>Szerzők között nem változik: %1.</translation>
    </message>
    <message>
        <source>Cannot be told from the columns before it: %1.</source>
        <translation>Nem különíthető el az előtte álló oszlopoktól: %1.</translation>
    </message>
    <message>
        <source>the other texts</source>
        <translation>a többi szöveg</translation>
    </message>
    <message>
        <source>Trained on %1 and tested on %2, accuracy is %3, against %4 with works drawn at random</source>
        <translation>Tanítás: %1, tesztelés: %2. A pontosság %3, véletlenszerűen választott művekkel %4</translation>
    </message>
    <message>
        <source>Works tested: %1.</source>
        <translation>Tesztelt művek: %1.</translation>
    </message>
    <message numerus="yes">
        <source>All %n texts are nearer to their own author than to any other</source>
        <translation>
            <numerusform>Mind a(z) %n szöveg közelebb áll a saját szerzőjéhez, mint bárki máshoz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 texts are nearer to another author than to their own</source>
        <translation>
            <numerusform>%1 szövegből %n közelebb áll egy másik szerzőhöz, mint a sajátjához</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean margin is %1. The hardest text is %2, whose nearest rival is %3.</source>
        <translation>Az átlagos előny %1. A legnehezebb szöveg: %2, legközelebbi vetélytársa %3.</translation>
    </message>
    <message>
        <source>%1 between authors</source>
        <translation>%1 szerzők között</translation>
    </message>
    <message>
        <source>%1 within authors</source>
        <translation>%1 szerzőn belül</translation>
    </message>
    <message numerus="yes">
        <source>With only %n authors the intervals are wide: an effect that is not clear may still be there.</source>
        <translation>
            <numerusform>Mindössze %n szerzővel az intervallumok szélesek: a nem egyértelmű hatás is létezhet.</numerusform>
        </translation>
    </message>
    <message>
        <source>An effect is clear where its 95% interval leaves out 0.</source>
        <translation>Egy hatás akkor egyértelmű, ha 95%-os intervalluma nem tartalmazza a 0-t.</translation>
    </message>
    <message>
        <source>None of these columns has a clear effect on distance</source>
        <translation>Egyik oszlopnak sincs egyértelmű hatása a távolságra</translation>
    </message>
    <message>
        <source>Distance clearly depends on %1</source>
        <translation>A távolság egyértelműen függ ettől: %1</translation>
    </message>
    <message>
        <source>By %1, accuracy ranges from %2 for %3 to %4 for %5</source>
        <translation>%1 szerint a pontosság %2 (%3) és %4 (%5) között van</translation>
    </message>
    <message>
        <source>Groups also differ in their authors, so the column need not be the cause.</source>
        <translation>A csoportok szerzői is mások, ezért nem biztos, hogy az oszlop az ok.</translation>
    </message>
    <message>
        <source>Accuracy is %1 with %2</source>
        <translation>A pontosság %1 (%2)</translation>
    </message>
    <message>
        <source>Accuracy is %1 with %2, and %3 with %4</source>
        <translation>A pontosság %1 (%2), illetve %3 (%4)</translation>
    </message>
    <message>
        <source>Means along the rows.</source>
        <translation>A sorok átlagai.</translation>
    </message>
    <message>
        <source>%1, per decade apart</source>
        <translation>%1, évtizedenként</translation>
    </message>
    <message>
        <source>%1, per %2 apart</source>
        <translation>%1, %2 egységenként</translation>
    </message>
    <message>
        <source>%1 differs</source>
        <translation>%1 eltér</translation>
    </message>
    <message>
        <source>The gap is more than chance.</source>
        <translation>Az eltérés több a véletlennél.</translation>
    </message>
    <message>
        <source>These measures are Stylomap&apos;s own: the model of Schöch et al. is unpublished.</source>
        <translation>Ezek a Stylomap saját mérőszámai: Schöch és társai modellje nincs közzétéve.</translation>
    </message>
    <message>
        <source>Say which texts to train on or to test on, as in genre=novel or year&lt;1870.</source>
        <translation>Adja meg a tanító- vagy a tesztszövegeket, például: genre=novel vagy year&lt;1870.</translation>
    </message>
    <message>
        <source>A cell by metadata</source>
        <translation>Cella metaadat szerint</translation>
    </message>
    <message>
        <source>One cell&apos;s accuracy for each genre, period or length.</source>
        <translation>Egy cella pontossága műfajonként, korszakonként vagy hossz szerint.</translation>
    </message>
    <message>
        <source>Fewer authors</source>
        <translation>Kevesebb szerző</translation>
    </message>
    <message>
        <source>Fewer works</source>
        <translation>Kevesebb mű</translation>
    </message>
    <message>
        <source>Train and test</source>
        <translation>Tanítás és tesztelés</translation>
    </message>
    <message>
        <source>Learns from one group of texts and tests on another, beside a control of the same size.</source>
        <translation>A szövegek egyik csoportján tanul, egy másikon tesztel, ugyanakkora kontroll mellett.</translation>
    </message>
    <message>
        <source>Compared as they are, so a gap may be due to that alone.</source>
        <translation>Változatlanul összevetve, így az eltérést ez egymaga is okozhatja.</translation>
    </message>
    <message>
        <source>Comparing at equal numbers needs texts that are not at hand, so no gap is called real.</source>
        <translation>Az azonos számú összevetéshez hiányoznak a szövegek, ezért egyik eltérés sem számít valódinak.</translation>
    </message>
    <message>
        <source>A condition such as genre=novel, genre=novel,tale, year&lt;1870 or year=1840..1869.</source>
        <translation>Feltétel, például genre=novel, genre=novel,tale, year&lt;1870 vagy year=1840..1869.</translation>
    </message>
    <message>
        <source>train on</source>
        <translation>tanítás ezen</translation>
    </message>
    <message>
        <source>test on</source>
        <translation>tesztelés ezen</translation>
    </message>
    <message>
        <source>control</source>
        <translation>kontroll</translation>
    </message>
    <message>
        <source>In place of the texts that the conditions pick, draws as many works of each author at random.</source>
        <translation>A feltételek szerinti szövegek helyett minden szerzőtől ugyanannyi művet sorsol ki.</translation>
    </message>
    <message>
        <source>%1: margin %2. It is %3 from %4, and %5 from %6.</source>
        <translation>%1: előny %2. Távolsága %3 (%4), illetve %5 (%6).</translation>
    </message>
    <message>
        <source>The hardest texts, and the rival that draws each</source>
        <translation>A legnehezebb szövegek és vetélytársaik</translation>
    </message>
    <message>
        <source>margin: below 0, the rival is nearer than the text&apos;s own author</source>
        <translation>előny: 0 alatt a vetélytárs közelebbi a szerzőnél</translation>
    </message>
    <message>
        <source>Pairs of works by one author</source>
        <translation>Egy szerző műpárjai</translation>
    </message>
    <message>
        <source>Pairs of works by two authors</source>
        <translation>Két szerző műpárjai</translation>
    </message>
    <message>
        <source>(%1 pairs; %2 apart if alike)</source>
        <translation>(%1 pár; alaptávolság %2)</translation>
    </message>
    <message>
        <source>change in distance, with its 95% interval</source>
        <translation>a távolság változása, 95%-os intervallummal</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>nincs érték</translation>
    </message>
    <message>
        <source>works: %1, authors: %2</source>
        <translation>művek: %1, szerzők: %2</translation>
    </message>
    <message>
        <source>accuracy, with its 95% interval</source>
        <translation>pontosság, 95%-os intervallummal</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>Összetétel</translation>
    </message>
    <message>
        <source>Why is a corpus hard? Here are its hardest texts, what sets an author&apos;s works apart, and what changes with fewer authors or works.</source>
        <translation>Mitől nehéz egy korpusz? Itt láthatók a legnehezebb szövegei, az, hogy mi választja el egy szerző műveit, és hogy mi változik kevesebb szerzővel vagy művel.</translation>
    </message>
    <message>
        <source>Fewer candidates, or more works to learn from, make any corpus easier. This takes that out of the difference.</source>
        <translation>Kevesebb jelölt vagy több tanítómű minden korpuszt megkönnyít. Ez kiszűri ezt a különbségből.</translation>
    </message>
    <message>
        <source>The difference shows once both sides are computed at equal numbers.</source>
        <translation>A különbség akkor jelenik meg, ha mindkét oldal azonos számokkal elkészült.</translation>
    </message>
    <message>
        <source>At equal numbers</source>
        <translation>Azonos számokkal</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Táblázat</translation>
    </message>
    <message>
        <source>No answer here</source>
        <translation>Erre itt nincs válasz</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>Mellette</translation>
    </message>
    <message>
        <source>Asks the same of another corpus, such as a translation&apos;s original.</source>
        <translation>Ugyanezt kérdezi egy másik korpuszról, például egy fordítás eredetijéről.</translation>
    </message>
    <message>
        <source>no other corpus</source>
        <translation>nincs másik korpusz</translation>
    </message>
    <message>
        <source>Back to the usual settings</source>
        <translation>Vissza a szokásos beállításokhoz</translation>
    </message>
    <message>
        <source>%1: %2 beside %3</source>
        <translation>%1: %2 és %3</translation>
    </message>
    <message>
        <source>As chosen</source>
        <translation>A választás szerint</translation>
    </message>
    <message>
        <source>Control: as many works, at random</source>
        <translation>Kontroll: ugyanannyi mű, véletlenszerűen</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>előny</translation>
    </message>
    <message>
        <source>A text&apos;s margin compares its distance to the nearest rival with that to the nearest other work of its author. At 0 they are equal; the higher it is, the safer the text.</source>
        <translation>Egy szöveg előnye a legközelebbi vetélytárstól mért távolságát veti össze a szerzője legközelebbi másik művétől mérttel. 0-nál egyenlők; minél nagyobb, annál biztosabb a szöveg.</translation>
    </message>
    <message>
        <source>Columns of metadata</source>
        <translation>Metaadatoszlopok</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Tanítás ezen</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Tesztelés ezen</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>Mintaméret</translation>
    </message>
    <message>
        <source>Why is it hard?</source>
        <translation>Miért nehéz?</translation>
    </message>
    <message>
        <source>By metadata</source>
        <translation>Metaadat szerint</translation>
    </message>
    <message>
        <source>Each cell is an experiment: hide a novel&apos;s author, and let the computer name one. Upwards the samples get longer, and to the right more of the commonest words are compared. In the marked cell it is right 88% of the time for Hungarian, and 65% for English.</source>
        <translation>Minden cella egy kísérlet: elrejtjük egy regény szerzőjét, és a gépnek kell megneveznie. Felfelé hosszabbak a minták, jobbra többet vetünk össze a leggyakoribb szavakból. A megjelölt cellában a gép magyarul az esetek 88%-ában, angolul 65%-ában talál.</translation>
    </message>
    <message>
        <source>Under leave-one-out, on the left, 8,000 English words fall from 66% with 100 features to 38% with 2,000. The paper reports such a decline too. Under the stratified protocol they rise from 73% to 83%. So in our reconstruction the protocol causes most of it; we have not seen the paper&apos;s code.</source>
        <translation>Bal oldalt, az egy kihagyásos protokollal 8000 angol szó eredménye 66%-ról (100 jellemző) 38%-ra (2000 jellemző) esik. A tanulmány is beszámol ilyen csökkenésről. A rétegzett protokollal 73%-ról 83%-ra nő. Rekonstrukciónkban tehát nagyrészt a protokoll az ok; a tanulmány kódját nem láttuk.</translation>
    </message>
    <message>
        <source>Of the texts that do not state theirs, such as la or Latin</source>
        <translation>Azoké a szövegeké, amelyek nem adják meg, például la vagy Latin</translation>
    </message>
    <message>
        <source>Keep the edition&apos;s spelling: count ſ and s, or Latin u and v, apart</source>
        <translation>A kiadás írásmódjának megtartása: az ſ és s, vagy a latin u és v külön számít</translation>
    </message>
    <message>
        <source>The report has no entries yet. Keep a view with “Add to report”.</source>
        <translation>A jelentésben még nincs tétel. Őrizzen meg egy nézetet a „Hozzáadás a jelentéshez” gombbal.</translation>
    </message>
    <message>
        <source>%1 is no longer in the workspace.</source>
        <translation>%1 már nincs a munkaterületen.</translation>
    </message>
    <message>
        <source>This names a hidden text, so it shows only after Reveal.</source>
        <translation>Ez egy rejtett szöveget nevez meg, ezért csak a felfedés után látható.</translation>
    </message>
    <message>
        <source>This was never computed.</source>
        <translation>Ez még nem lett kiszámítva.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>One cell is one experiment</source>
        <translation>Egy cella egy kísérlet</translation>
    </message>
    <message>
        <source>Take 5,000 words of each of %1 novels, hide a novel&apos;s author, and let the computer name one of the %2 from the 100 commonest words. It is right %3 of the time. Guessing would get %4.</source>
        <translation>Vegyünk %1 regény mindegyikéből 5000 szót, rejtsük el egy regény szerzőjét, és a gép a 100 leggyakoribb szó alapján nevezzen meg egyet a %2 szerző közül. A találati aránya %3. Találgatással %4 lenne.</translation>
    </message>
    <message>
        <source>Upwards, the samples get longer</source>
        <translation>Felfelé a minták hosszabbak</translation>
    </message>
    <message>
        <source>With the same 100 words, 10,000 words of each novel give %1, and the whole novels %2.</source>
        <translation>Ugyanazzal a 100 szóval regényenként 10 000 szó eredménye %1, a teljes regényeké %2.</translation>
    </message>
    <message>
        <source>To the right, more words are compared</source>
        <translation>Jobbra haladva több szót vetünk össze</translation>
    </message>
    <message>
        <source>At 5,000 words, the 50 commonest words give %1, the 1,000 commonest %2, and the 2,000 commonest %3.</source>
        <translation>5000 szónál az 50 leggyakoribb szó eredménye %1, az 1000 leggyakoribbé %2, a 2000 leggyakoribbé %3.</translation>
    </message>
    <message>
        <source>Two corpora side by side</source>
        <translation>Két korpusz egymás mellett</translation>
    </message>
    <message>
        <source>In the marked cell the Hungarian novels have %1, and the English %2. Point at other cells: is the gap the same everywhere?</source>
        <translation>A megjelölt cellában a magyar regények eredménye %1, az angoloké %2. Mutasson más cellákra: mindenhol ugyanakkora a különbség?</translation>
    </message>
    <message>
        <source>Is the gap real?</source>
        <translation>Valódi a különbség?</translation>
    </message>
    <message>
        <source>A few dozen novels are few. In %1 of these %2 cells the gap is larger than the choice of novels could explain. In the others, the corpora cannot be told apart.</source>
        <translation>Néhány tucat regény kevés. A %2 cellából %1 esetben nagyobb a különbség, mint amit a regények kiválasztása megmagyarázhatna. A többiben a korpuszok nem különböztethetők meg.</translation>
    </message>
    <message>
        <source>Three authors under one pen name</source>
        <translation>Három szerző egy álnév alatt</translation>
    </message>
    <message>
        <source>Hamilton wrote %1 of the Federalist essays, Madison %2 and Jay %3. Both Hamilton and Madison claimed %4 more. Each point is an essay, placed by its 100 commonest words. Where do those without an author lie?</source>
        <translation>A föderalista esszéiből Hamilton %1, Madison %2, Jay %3 darabot írt. További %4 esszét Hamilton és Madison is a magáénak mondott. Minden pont egy esszé, a 100 leggyakoribb szó szerint elhelyezve. Hol vannak a szerző nélküliek?</translation>
    </message>
    <message>
        <source>Small words give an author away</source>
        <translation>Az apró szavak elárulják a szerzőt</translation>
    </message>
    <message>
        <source>In 10,000 words Hamilton writes “upon” %1 times, and Madison %2 times. No subject calls for that word: it is a habit.</source>
        <translation>10 000 szóban Hamilton %1, Madison %2 alkalommal írja le az „upon” szót. Ezt a szót egy téma sem követeli meg: szokás dolga.</translation>
    </message>
    <message>
        <source>First, try the method where the answer is known</source>
        <translation>Először próbáljuk ki a módszert ott, ahol ismert a válasz</translation>
    </message>
    <message>
        <source>Each essay of known author is held out in turn. From whole essays and 500 words, the right author is named %1 of the time.</source>
        <translation>Minden ismert szerzőjű esszét sorban félreteszünk. Teljes esszékből és 500 szóból a találati arány %1.</translation>
    </message>
    <message>
        <source>Now the disputed essays</source>
        <translation>Most a vitatott esszék</translation>
    </message>
    <message>
        <source>Of these %1, Madison is nearest to %2, and for %3 that is enough for a verdict. Mosteller and Wallace gave them all to Madison in 1964.</source>
        <translation>A %1 esszéből %2 esetben Madison a legközelebbi, és %3 esetben ez elég az ítélethez. Mosteller és Wallace 1964-ben mindet Madisonnak tulajdonította.</translation>
    </message>
    <message>
        <source>Which words speak for him?</source>
        <translation>Mely szavak szólnak mellette?</translation>
    </message>
    <message>
        <source>No single word decides. Which of these are habits, and which belong to the essay&apos;s subject?</source>
        <translation>Egyetlen szó sem dönt egymaga. Melyek ezek közül szokások, és melyek tartoznak az esszé témájához?</translation>
    </message>
    <message>
        <source>More candidates, more mistakes</source>
        <translation>Több jelölt, több tévedés</translation>
    </message>
    <message>
        <source>The French novels, on their 500 commonest words. Among %1 authors the right one is named %2 of the time, and among %3 only %4. So compare corpora at equal numbers.</source>
        <translation>A francia regények, az 500 leggyakoribb szó alapján. %1 szerző közül a találati arány %2, %3 közül csak %4. A korpuszokat ezért azonos létszám mellett hasonlítsuk össze.</translation>
    </message>
    <message>
        <source>One book is little to learn from</source>
        <translation>Egy könyvből keveset lehet tanulni</translation>
    </message>
    <message>
        <source>Learning each author from %1 work gives %2, and from %3 works %4. One book alone mixes its author&apos;s habits with its own subject.</source>
        <translation>Szerzőnként %1 műből tanulva az eredmény %2, %3 műből %4. Egyetlen könyvben a szerző szokásai keverednek a könyv témájával.</translation>
    </message>
    <message>
        <source>Some books stray from their author</source>
        <translation>Némelyik könyv eltávolodik a szerzőjétől</translation>
    </message>
    <message>
        <source>A margin says how much nearer a novel is to its own author than to anyone else. For %1 of these %2 it is below zero: even whole, they lie nearer to another author.</source>
        <translation>A ráhagyás azt mutatja, mennyivel van közelebb egy regény a saját szerzőjéhez, mint bárki máshoz. A %2 közül %1 esetben nulla alatti: ezek teljes terjedelmükben is más szerzőhöz állnak közelebb.</translation>
    </message>
    <message>
        <source>Do years or genre drive them apart?</source>
        <translation>Az évek vagy a műfaj távolítja el őket?</translation>
    </message>
    <message>
        <source>Of these %1 intervals, %2 leave out zero. A few authors are too few to tell: a wide interval is no proof that there is no effect.</source>
        <translation>A %1 intervallumból %2 zárja ki a nullát. Néhány szerző kevés a döntéshez: a széles intervallum nem bizonyítja, hogy nincs hatás.</translation>
    </message>
    <message>
        <source>The notes are model-made, and their numbers come from the bundled data.</source>
        <translation>A jegyzeteket nyelvi modell készítette, számaik a mellékelt adatokból származnak.</translation>
    </message>
    <message>
        <source>Lesson: reading a heatmap</source>
        <translation>Lecke: a hőtérkép olvasása</translation>
    </message>
    <message>
        <source>Lesson: who wrote the disputed Federalist essays?</source>
        <translation>Lecke: ki írta A föderalista vitatott esszéit?</translation>
    </message>
    <message>
        <source>Lesson: what makes a corpus hard?</source>
        <translation>Lecke: mitől nehéz egy korpusz?</translation>
    </message>
    <message>
        <source>%1 has changed since an entry was computed from it. Redo the outdated entries, or leave the texts out.</source>
        <translation>%1 megváltozott, mióta egy tétel készült belőle. Számítsa újra az elavult tételeket, vagy hagyja ki a szövegeket.</translation>
    </message>
    <message>
        <source>A replication package lists every text, so none can be hidden. Reveal them, and redo the entries that hid one.</source>
        <translation>A replikációs csomag minden szöveget felsorol, így egy sem lehet rejtett. Fedje fel őket, és számítsa újra azokat a tételeket, amelyek rejtettek egyet.</translation>
    </message>
    <message>
        <source>The package has no %1.</source>
        <translation>A csomagból hiányzik: %1.</translation>
    </message>
    <message>
        <source>The package has %1 rows, and %2 were computed.</source>
        <translation>A csomagban %1 sor van, a számítás %2 sort adott.</translation>
    </message>
    <message>
        <source>Row %1, column %2: the package has %3, and %4 was computed.</source>
        <translation>%1. sor, %2 oszlop: a csomagban %3 áll, a számítás eredménye %4.</translation>
    </message>
    <message>
        <source>It is not a replication package: it has no %1.</source>
        <translation>Ez nem replikációs csomag: hiányzik belőle a(z) %1.</translation>
    </message>
    <message>
        <source>It is not as the package lists it.</source>
        <translation>Nem olyan, ahogyan a csomag felsorolja.</translation>
    </message>
    <message>
        <source>The texts of %1 are missing.</source>
        <translation>%1 szövegei hiányoznak.</translation>
    </message>
    <message>
        <source>These texts are missing or changed: %1.</source>
        <translation>Ezek a szövegek hiányoznak vagy megváltoztak: %1.</translation>
    </message>
    <message>
        <source>Its words are not those of the package: %1 now, %2 then.</source>
        <translation>A szavai nem egyeznek a csomagéival: most %1, akkor %2.</translation>
    </message>
    <message>
        <source>Its file has changed, but its words have not.</source>
        <translation>A fájlja megváltozott, de a szavai nem.</translation>
    </message>
    <message>
        <source>Every entry was computed again, and all %1 agree.</source>
        <translation>Minden tétel újra lett számítva, és mind (%1) egyezik.</translation>
    </message>
    <message>
        <source>%1 of %2 entries were computed again and agree.</source>
        <translation>%2 tételből %1 lett újraszámítva és egyezik.</translation>
    </message>
    <message>
        <source>This result is too large for a report. Export its figure or its table instead.</source>
        <translation>Ez az eredmény túl nagy a jelentéshez. Exportálja inkább az ábráját vagy a táblázatát.</translation>
    </message>
    <message>
        <source>%1 of its %2 rows.</source>
        <translation>%2 sorából %1.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Ábra</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in one of: %1.</source>
        <translation>A fájlnévnek ezek egyikére kell végződnie: %1.</translation>
    </message>
    <message>
        <source>Document (PDF)</source>
        <translation>Dokumentum (PDF)</translation>
    </message>
    <message>
        <source>Numbered figures and tables, a methods section and references.</source>
        <translation>Számozott ábrák és táblázatok, módszertani rész és hivatkozások.</translation>
    </message>
    <message>
        <source>Document to edit (Word, LibreOffice)</source>
        <translation>Szerkeszthető dokumentum (Word, LibreOffice)</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Weboldal</translation>
    </message>
    <message>
        <source>One file for people without the program. Its figures say what is pointed at.</source>
        <translation>Egyetlen fájl azoknak, akiknek nincs meg a program. Ábrái megmondják, mire mutat az egér.</translation>
    </message>
    <message>
        <source>Every entry with its data, to play in Stylomap. It holds no texts.</source>
        <translation>Minden tétel az adataival, a Stylomapben lejátszható. Szövegeket nem tartalmaz.</translation>
    </message>
    <message>
        <source>Replication package</source>
        <translation>Replikációs csomag</translation>
    </message>
    <message>
        <source>Figures, tables, settings and a list of the texts, for a reviewer to verify.</source>
        <translation>Ábrák, táblázatok, beállítások és a szövegek listája, hogy a bíráló ellenőrizhesse.</translation>
    </message>
    <message>
        <source>A hidden text can be edited only after Reveal.</source>
        <translation>A rejtett szöveg csak a felfedés után szerkeszthető.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Jelentés</translation>
    </message>
    <message>
        <source>“Add to report” keeps what any view shows. From here it goes into an article, to a reviewer or to a class. Three short lessons show how.</source>
        <translation>A „Hozzáadás a jelentéshez” megőrzi, amit egy nézet mutat. Innen cikkbe, bírálóhoz vagy tanórára kerülhet. Három rövid lecke mutatja meg, hogyan.</translation>
    </message>
    <message>
        <source>Verify a replication package</source>
        <translation>Replikációs csomag ellenőrzése</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>A jelentés exportálása</translation>
    </message>
    <message>
        <source>Put the texts in. I may pass them on.</source>
        <translation>A szövegek is kerüljenek bele. Továbbadhatom őket.</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Írás…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>A jelentés helye: %1.</translation>
    </message>
    <message>
        <source>Computes each entry of a package again, and says which agree. Nothing in the package is run.</source>
        <translation>Újraszámítja a csomag minden tételét, és megmondja, melyek egyeznek. A csomagból semmi sem fut le.</translation>
    </message>
    <message>
        <source>Their folder, if the package does not hold them.</source>
        <translation>A mappájuk, ha a csomag nem tartalmazza őket.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Ellenőrzés</translation>
    </message>
    <message>
        <source>Hide a text&apos;s author</source>
        <translation>Egy szöveg szerzőjének elrejtése</translation>
    </message>
    <message>
        <source>The text becomes a mystery for Attribute and Explore. No view or export gives its author or title until Reveal.</source>
        <translation>A szöveg rejtvénnyé válik. A felfedésig egyetlen nézet vagy export sem árulja el a szerzőjét vagy a címét.</translation>
    </message>
    <message>
        <source>any, picked at random</source>
        <translation>bármelyik, véletlenszerűen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Elrejtés</translation>
    </message>
    <message>
        <source>No text here has an author to hide.</source>
        <translation>Itt egyetlen szövegnek sincs elrejthető szerzője.</translation>
    </message>
    <message>
        <source>No text is hidden.</source>
        <translation>Nincs rejtett szöveg.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Felfedés</translation>
    </message>
    <message>
        <source>The report is empty</source>
        <translation>A jelentés üres</translation>
    </message>
    <message>
        <source>“Add to report” keeps what any view shows. The report then goes out as a document, a web page, a lesson or a replication package. Or see how a lesson looks:</source>
        <translation>A „Hozzáadás a jelentéshez” megőrzi, amit egy nézet mutat. A jelentésből aztán dokumentum, weboldal, lecke vagy replikációs csomag lesz. Vagy nézzen meg egy leckét:</translation>
    </message>
    <message>
        <source>My report</source>
        <translation>Saját jelentés</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Tételek</translation>
    </message>
    <message>
        <source>outdated</source>
        <translation>elavult</translation>
    </message>
    <message>
        <source>Kept as it was.</source>
        <translation>Megőrizve, ahogy volt.</translation>
    </message>
    <message>
        <source>Add to report</source>
        <translation>Hozzáadás a jelentéshez</translation>
    </message>
    <message>
        <source>Added to the report, as entry %1.</source>
        <translation>Hozzáadva a jelentéshez, %1. tételként.</translation>
    </message>
    <message>
        <source>page, %1 mm</source>
        <translation>oldal, %1 mm</translation>
    </message>
    <message>
        <source>one column, %1 mm</source>
        <translation>egy hasáb, %1 mm</translation>
    </message>
    <message>
        <source>another width</source>
        <translation>más szélesség</translation>
    </message>
    <message>
        <source>for a screen or a slide</source>
        <translation>képernyőre vagy diára</translation>
    </message>
    <message>
        <source>Print the title and the caption in the figure</source>
        <translation>A cím és az ábraaláírás kerüljön az ábrára</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Ábraaláírás</translation>
    </message>
    <message>
        <source>Width in millimetres</source>
        <translation>Szélesség milliméterben</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szélesség</translation>
    </message>
    <message>
        <source>Copy the caption</source>
        <translation>Ábraaláírás másolása</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>&amp;Jelentés</translation>
    </message>
    <message>
        <source>Arrange the report</source>
        <translation>A jelentés rendezése</translation>
    </message>
    <message>
        <source>Play the report</source>
        <translation>A jelentés lejátszása</translation>
    </message>
    <message>
        <source>The document is damaged: it is cut short.</source>
        <translation>A dokumentum sérült: csonka.</translation>
    </message>
    <message>
        <source>All texts have the same frequencies, so nothing tells them apart.</source>
        <translation>Minden szövegben azonosak a gyakoriságok, így semmi sem különbözteti meg őket.</translation>
    </message>
    <message>
        <source>The axes cannot be told apart. Ask for fewer, or for other features.</source>
        <translation>A tengelyek nem választhatók szét. Kérjen kevesebbet, vagy más jellemzőket.</translation>
    </message>
    <message>
        <source>The known texts are being tested in the same way, to learn what a verdict is worth here.</source>
        <translation>A program most ugyanígy vizsgálja az ismert szövegeket, hogy kiderüljön, mennyit ér itt egy ítélet.</translation>
    </message>
    <message>
        <source>If you know that the author is among the candidates, answer “Yes” to that question.</source>
        <translation>Ha tudja, hogy a szerző a jelöltek között van, válaszoljon „Igen”-nel erre a kérdésre.</translation>
    </message>
    <message>
        <source>A page has more than %1 characters, which is the limit.</source>
        <translation>Egy oldalon több mint %1 karakter van, ez pedig a felső határ.</translation>
    </message>
    <message>
        <source>This table is too large to copy. Save it instead.</source>
        <translation>Ez a táblázat túl nagy a másoláshoz. Inkább mentse el.</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>kb. %n perc</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>kb. %n óra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n day(s)</source>
        <translation>
            <numerusform>kb. %n nap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n iteration(s)</source>
        <translation>
            <numerusform>%n iteráció</numerusform>
        </translation>
    </message>
    <message>
        <source>fewer columns</source>
        <translation>kevesebb oszlop</translation>
    </message>
    <message>
        <source>This will take %1.</source>
        <translation>A várható idő: %1.</translation>
    </message>
    <message>
        <source>This would need about %1 GB of memory, and the computer has %2 GB. Use fewer texts, features or iterations.</source>
        <translation>Ehhez kb. %1 GB memória kellene, a számítógépnek %2 GB van. Használjon kevesebb szöveget, jellemzőt vagy iterációt.</translation>
    </message>
    <message>
        <source>Still being computed: the figures are rough.</source>
        <translation>A számítás még tart: a számok csak közelítők.</translation>
    </message>
    <message>
        <source>%1 has only %2 words, under half the sample size.</source>
        <translation>%1 csak %2 szavas, rövidebb a minta felénél.</translation>
    </message>
    <message>
        <source>%1 has only %2 characters, under half the sample size.</source>
        <translation>%1 csak %2 karakteres, rövidebb a minta felénél.</translation>
    </message>
    <message>
        <source>How many times samples are drawn. Unless it is set, 100; with over 100 texts, as few as keep the sampling error under half a point.</source>
        <translation>Hányszor történik mintavétel. Alapból 100-szor; 100-nál több szövegnél csak annyiszor, hogy a mintavételi hiba fél pont alatt maradjon.</translation>
    </message>
    <message>
        <source>Computing the grid for %1…</source>
        <translation>Rács számítása: %1…</translation>
    </message>
</context>
</TS>
