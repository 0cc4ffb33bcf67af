<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>stylomap::Tr</name>
    <message>
        <source>No known text is in this text&apos;s language, so the ranking cannot be calibrated.</source>
        <translation>Aucun texte connu n’est dans la langue de ce texte&#xa0;: le classement ne peut pas être calibré.</translation>
    </message>
    <message>
        <source>The text is too short to tell: it has under 100 words.</source>
        <translation>Le texte est trop court pour conclure&#xa0;: il a moins de 100 mots.</translation>
    </message>
    <message>
        <source>The text is far shorter than the known ones, and a table has no passages to calibrate on.</source>
        <translation>Le texte est bien plus court que les textes connus, et un tableau n’offre aucun passage pour le calibrage.</translation>
    </message>
    <message>
        <source>%1 is nearest, but won only %2 of 100 trials against imposters: another author is close.</source>
        <translation>%1 est le plus proche, mais n’a gagné que %2 essais sur 100 contre les imposteurs&#xa0;: un autre auteur le suit de près.</translation>
    </message>
    <message>
        <source>%1 is nearest (%2), but texts here get that near to authors who did not write them. A safe verdict needs %3.</source>
        <translation>%1 est le plus proche (%2), mais ici des textes sont aussi proches d’auteurs qui ne les ont pas écrits. Un verdict sûr exige %3.</translation>
    </message>
    <message>
        <source>A frequency table has no texts to take samples from.</source>
        <translation>Un tableau de fréquences n’a pas de textes où prélever des échantillons.</translation>
    </message>
    <message>
        <source>That would be more than %1 windows. Take longer steps.</source>
        <translation>Cela ferait plus de %1 fenêtres. Choisissez un pas plus grand.</translation>
    </message>
    <message>
        <source>attributed</source>
        <translation>attribué</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>incertain</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>aucun d’eux</translation>
    </message>
    <message>
        <source>%1 has no text called “%2”.</source>
        <translation>%1 n’a pas de texte nommé «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no author called “%2”.</source>
        <translation>%1 n’a pas d’auteur nommé «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Attribution needs known texts by at least two authors.</source>
        <translation>L’attribution exige des textes connus d’au moins deux auteurs.</translation>
    </message>
    <message>
        <source>The disputed texts are not in the known set, nor are these parts, translations or duplicates of them: %1.</source>
        <translation>Les textes disputés ne font pas partie des textes connus, pas plus que ces parties, traductions ou doublons&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A text from a file can be compared only with a corpus whose texts are on this computer.</source>
        <translation>Un texte issu d’un fichier ne peut être comparé qu’à un corpus dont les textes sont sur cet ordinateur.</translation>
    </message>
    <message>
        <source>This needs texts in two languages, named in a “language” column.</source>
        <translation>Il faut des textes en deux langues, indiquées dans une colonne «&#xa0;language&#xa0;».</translation>
    </message>
    <message>
        <source>This needs at least two works in the other language.</source>
        <translation>Il faut au moins deux œuvres dans l’autre langue.</translation>
    </message>
    <message>
        <source>It cannot be unpacked; it may be damaged, cut short or locked (%1).</source>
        <translation>Décompression impossible&#xa0;; le fichier est peut-être endommagé, tronqué ou verrouillé (%1).</translation>
    </message>
    <message>
        <source>It holds more than %1 files, which is the limit.</source>
        <translation>Le contenu dépasse la limite de %1 fichiers.</translation>
    </message>
    <message>
        <source>The file names in this archive are not in the UTF-8 encoding. Unpack it and open the folder.</source>
        <translation>Les noms de fichiers de cette archive ne sont pas encodés en UTF-8. Décompressez-la et ouvrez le dossier.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB, which is the limit.</source>
        <translation>Le contenu décompressé dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu.</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2. Name the file&apos;s encoding, or save it as UTF-8.</source>
        <translation>La ligne %1 n’est pas valide en %2. Indiquez l’encodage du fichier, ou enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>It is larger than %1 MB, the limit for one file.</source>
        <translation>Le fichier dépasse %1 Mo, la limite par fichier.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lecture impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Écriture impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>It is not a table with a header row.</source>
        <translation>Ce n’est pas un tableau avec une ligne d’en-tête.</translation>
    </message>
    <message>
        <source>No header row with a column “%1” was found.</source>
        <translation>Aucune ligne d’en-tête avec une colonne «&#xa0;%1&#xa0;» n’a été trouvée.</translation>
    </message>
    <message>
        <source>Row %1 has more cells than the header. Put quotes around a cell that holds the separator.</source>
        <translation>La ligne %1 a plus de cellules que l’en-tête. Mettez entre guillemets toute cellule qui contient le séparateur.</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>A support vector machine draws a boundary between each two authors, and the author who wins most often gets the text.</source>
        <translation>Une machine à vecteurs de support trace une frontière pour chaque paire d’auteurs, et le texte revient à celui qui gagne le plus souvent.</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Plus proches voisins</translation>
    </message>
    <message>
        <source>The few texts nearest by Delta vote, the nearer the louder.</source>
        <translation>Les quelques textes les plus proches selon Delta votent&#xa0;; plus ils sont proches, plus leur voix compte.</translation>
    </message>
    <message>
        <source>Shrunken centroids</source>
        <translation>Centroïdes rétrécis</translation>
    </message>
    <message>
        <source>The nearest author&apos;s average, with weak differences between authors ignored.</source>
        <translation>La moyenne d’auteur la plus proche, en ignorant les faibles différences entre auteurs.</translation>
    </message>
    <message>
        <source>Discriminant analysis</source>
        <translation>Analyse discriminante</translation>
    </message>
    <message>
        <source>The nearest author&apos;s average, discounting the ways in which one author&apos;s works differ.</source>
        <translation>La moyenne d’auteur la plus proche, en minorant ce qui varie entre les œuvres d’un même auteur.</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Bayes naïf</translation>
    </message>
    <message>
        <source>The author under whose frequencies the text is likeliest.</source>
        <translation>L’auteur dont les fréquences rendent le texte le plus probable.</translation>
    </message>
    <message>
        <source>metadata table</source>
        <translation>métadonnées</translation>
    </message>
    <message>
        <source>The author column of a CSV or TSV table beside the texts.</source>
        <translation>La colonne des auteurs d’un tableau CSV ou TSV placé à côté des textes.</translation>
    </message>
    <message>
        <source>file header</source>
        <translation>en-tête du fichier</translation>
    </message>
    <message>
        <source>The header of a TEI or EPUB file.</source>
        <translation>L’en-tête d’un fichier TEI ou EPUB.</translation>
    </message>
    <message>
        <source>file name</source>
        <translation>nom du fichier</translation>
    </message>
    <message>
        <source>File names such as Author_Title or Author - Title.</source>
        <translation>Des noms de fichiers comme Auteur_Titre ou Auteur - Titre.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>dossier</translation>
    </message>
    <message>
        <source>One folder for each author.</source>
        <translation>Un dossier par auteur.</translation>
    </message>
    <message>
        <source>%1 is not read. %2</source>
        <translation>%1 n’est pas lu. %2</translation>
    </message>
    <message>
        <source>These rows of the metadata match no file: %1.</source>
        <translation>Ces lignes des métadonnées ne correspondent à aucun fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>The authors cannot be told. Type them in, name the files Author_Title, put each author in a folder, or add a metadata table.</source>
        <translation>Impossible de déterminer les auteurs. Saisissez-les, nommez les fichiers Auteur_Titre, créez un dossier par auteur ou ajoutez un tableau de métadonnées.</translation>
    </message>
    <message>
        <source>These texts have no author, so they count as disputed and take no part in grids: %1.</source>
        <translation>Ces textes n’ont pas d’auteur&#xa0;; ils comptent donc comme disputés et n’entrent pas dans les grilles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is a duplicate of %2. They count as one work.</source>
        <translation>%1 est un doublon de %2. Ils comptent pour une seule œuvre.</translation>
    </message>
    <message>
        <source>%1 is contained in %2. They count as one work.</source>
        <translation>%1 est contenu dans %2. Ils comptent pour une seule œuvre.</translation>
    </message>
    <message>
        <source>These look like volumes of one work, which would inflate accuracy: %1.</source>
        <translation>Ces textes semblent être les tomes d’une même œuvre, ce qui gonflerait l’exactitude&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Make one work</source>
        <translation>Réunir en une œuvre</translation>
    </message>
    <message>
        <source>Make separate works</source>
        <translation>Séparer les œuvres</translation>
    </message>
    <message>
        <source>“%1” and “%2” may be one author spelled two ways.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» sont peut-être deux graphies du même auteur.</translation>
    </message>
    <message>
        <source>Make one author</source>
        <translation>Réunir en un auteur</translation>
    </message>
    <message>
        <source>These authors have one work, so they are rivals that are never scored: %1.</source>
        <translation>Ces auteurs n’ont qu’une œuvre&#xa0;; ce sont donc des rivaux jamais évalués&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These texts are empty or very short: %1.</source>
        <translation>Ces textes sont vides ou très courts&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These texts seem to be in another language than the rest: %1.</source>
        <translation>Ces textes semblent être dans une autre langue que le reste&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has Latin letters inside Cyrillic words (%2 of them), which then count as other words.</source>
        <translation>%1 contient des lettres latines dans des mots cyrilliques (%2 cas), qui comptent alors comme d’autres mots.</translation>
    </message>
    <message>
        <source>The lemmas and tags are not on this computer. Annotate the corpus to make new ones.</source>
        <translation>Les lemmes et étiquettes ne sont pas sur cet ordinateur. Annotez le corpus pour en créer de nouveaux.</translation>
    </message>
    <message>
        <source>That dictionary is not installed. To install it, run: %1</source>
        <translation>Ce dictionnaire n’est pas installé. Pour l’installer, lancez&#xa0;: %1</translation>
    </message>
    <message>
        <source>It holds no pairs of words.</source>
        <translation>Le fichier ne contient aucune paire de mots.</translation>
    </message>
    <message>
        <source>No text has %1 = %2.</source>
        <translation>Aucun texte n’a %1 = %2.</translation>
    </message>
    <message>
        <source>%1, %2, %3-grams</source>
        <translation>%1, %2, %3-grammes</translation>
    </message>
    <message>
        <source>The n-gram size must be a whole number from 1 to %1.</source>
        <translation>La taille des n-grammes doit être un entier de 1 à %1.</translation>
    </message>
    <message>
        <source>words</source>
        <translation>mots</translation>
    </message>
    <message>
        <source>Count whole words, or runs of them.</source>
        <translation>Compte des mots entiers, ou des suites de mots.</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>caractères</translation>
    </message>
    <message>
        <source>Count runs of letters, spaces included.</source>
        <translation>Compte des suites de lettres, espaces comprises.</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>forme</translation>
    </message>
    <message>
        <source>Words as they stand in the text, in lower case.</source>
        <translation>Les mots tels qu’ils figurent dans le texte, en minuscules.</translation>
    </message>
    <message>
        <source>lemma</source>
        <translation>lemme</translation>
    </message>
    <message>
        <source>A lemma is a word&apos;s dictionary form: “went” counts as “go”.</source>
        <translation>Un lemme est la forme d’un mot dans le dictionnaire&#xa0;: «&#xa0;allait&#xa0;» compte comme «&#xa0;aller&#xa0;».</translation>
    </message>
    <message>
        <source>POS</source>
        <translation>POS</translation>
    </message>
    <message>
        <source>Parts of speech: each word counts only as a noun, a verb and so on.</source>
        <translation>Parties du discours&#xa0;: chaque mot ne compte que comme nom, verbe, etc.</translation>
    </message>
    <message>
        <source>morphology</source>
        <translation>morphologie</translation>
    </message>
    <message>
        <source>Each word counts only as its grammatical form, such as past tense or plural.</source>
        <translation>Chaque mot ne compte que par sa forme grammaticale, comme le passé ou le pluriel.</translation>
    </message>
    <message>
        <source>syntax</source>
        <translation>syntaxe</translation>
    </message>
    <message>
        <source>Each word counts only as its role in the sentence, such as subject or object.</source>
        <translation>Chaque mot ne compte que par sa fonction dans la phrase, comme sujet ou objet.</translation>
    </message>
    <message>
        <source>pseudolemma</source>
        <translation>pseudolemme</translation>
    </message>
    <message>
        <source>Lemmas of two languages, matched through a glossary.</source>
        <translation>Les lemmes de deux langues, appariés par un glossaire.</translation>
    </message>
    <message>
        <source>It is not a frequency table, with a row for each feature and a column for each text.</source>
        <translation>Ce n’est pas un tableau de fréquences, avec une ligne par trait et une colonne par texte.</translation>
    </message>
    <message>
        <source>The row “%1” does not have one number for each text.</source>
        <translation>La ligne «&#xa0;%1&#xa0;» n’a pas exactement un nombre par texte.</translation>
    </message>
    <message>
        <source>“%1” in the row “%2” is not a frequency in per cent.</source>
        <translation>«&#xa0;%1&#xa0;», à la ligne «&#xa0;%2&#xa0;», n’est pas une fréquence en pourcentage.</translation>
    </message>
    <message>
        <source>The glossary is for “%1”. It needs texts in that language and in another, named in a “language” column.</source>
        <translation>Le glossaire vaut pour «&#xa0;%1&#xa0;». Il faut des textes dans cette langue et dans une autre, indiquées dans une colonne «&#xa0;language&#xa0;».</translation>
    </message>
    <message>
        <source>The glossary links no lemma of one language to the other.</source>
        <translation>Le glossaire ne relie aucun lemme d’une langue à l’autre.</translation>
    </message>
    <message>
        <source>%1 holds no texts. Stylomap reads files that end in %2.</source>
        <translation>%1 ne contient aucun texte. Stylomap lit les fichiers qui se terminent par %2.</translation>
    </message>
    <message>
        <source>It cannot read %1.</source>
        <translation>Il ne peut pas lire %1.</translation>
    </message>
    <message>
        <source>Row %1 names “%2”, which fits several files. Add the folder to the name.</source>
        <translation>La ligne %1 indique «&#xa0;%2&#xa0;», qui correspond à plusieurs fichiers. Ajoutez le dossier au nom.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 say different things about “%3”.</source>
        <translation>Les lignes %1 et %2 se contredisent sur «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Impossible de lire le dossier %1.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Two files are both called %1. Open the folder that holds them both instead.</source>
        <translation>Deux fichiers s’appellent %1. Ouvrez plutôt le dossier qui les contient tous deux.</translation>
    </message>
    <message>
        <source>It holds no lemmas or tags.</source>
        <translation>Le fichier ne contient ni lemmes ni étiquettes.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 a changé depuis sa lecture.</translation>
    </message>
    <message>
        <source>Two texts are both called %1.</source>
        <translation>Deux textes s’appellent %1.</translation>
    </message>
    <message>
        <source>You chose to go without it.</source>
        <translation>Vous avez choisi de vous en passer.</translation>
    </message>
    <message>
        <source>Another file of the same name is read instead.</source>
        <translation>Un autre fichier du même nom est lu à sa place.</translation>
    </message>
    <message>
        <source>It is a table without columns for file name and author.</source>
        <translation>C’est un tableau sans colonnes pour le nom de fichier et l’auteur.</translation>
    </message>
    <message>
        <source>It is an archive inside the corpus. Unpack it, or open it on its own.</source>
        <translation>C’est une archive dans le corpus. Décompressez-la, ou ouvrez-la séparément.</translation>
    </message>
    <message>
        <source>If it holds metadata, save it as CSV.</source>
        <translation>S’il contient des métadonnées, enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>Save it as DOCX, ODT, EPUB or plain text.</source>
        <translation>Enregistrez-le en DOCX, ODT, EPUB ou texte brut.</translation>
    </message>
    <message>
        <source>Its name does not end as a text file&apos;s does.</source>
        <translation>Son nom ne se termine pas comme celui d’un fichier texte.</translation>
    </message>
    <message>
        <source>The annotation of %1 has no %2. Annotate the corpus with a model that gives it.</source>
        <translation>Il manque à l’annotation de %1&#xa0;: %2. Annotez le corpus avec un modèle qui fournit cette information.</translation>
    </message>
    <message>
        <source>The letters of a tag say nothing about a text. Choose the level “words”.</source>
        <translation>Les lettres d’une étiquette ne disent rien d’un texte. Choisissez le niveau «&#xa0;mots&#xa0;».</translation>
    </message>
    <message>
        <source>These results came from a table, so there are no texts to compute from.</source>
        <translation>Ces résultats viennent d’un tableau&#xa0;: il n’y a pas de textes sur lesquels calculer.</translation>
    </message>
    <message>
        <source>This corpus is a frequency table of %1 alone.</source>
        <translation>Ce corpus est un tableau de fréquences limité à&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These texts have no lemmas or tags. Annotate the corpus first.</source>
        <translation>Ces textes n’ont ni lemmes ni étiquettes. Annotez d’abord le corpus.</translation>
    </message>
    <message>
        <source>Some texts have no lemmas or tags: %1. Annotate the corpus, or leave them out.</source>
        <translation>Certains textes n’ont ni lemmes ni étiquettes&#xa0;: %1. Annotez le corpus, ou excluez-les.</translation>
    </message>
    <message>
        <source>Pseudolemmas need a glossary between the two languages.</source>
        <translation>Les pseudolemmes exigent un glossaire entre les deux langues.</translation>
    </message>
    <message>
        <source>The texts of %1 are not on this computer.</source>
        <translation>Les textes de %1 ne sont pas sur cet ordinateur.</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 5000, or a range with a step such as 500-2000:100.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un nombre comme 5000, ni une plage avec un pas comme 500-2000:100.</translation>
    </message>
    <message>
        <source>An axis can have %1 values at most.</source>
        <translation>Un axe peut avoir %1 valeurs au plus.</translation>
    </message>
    <message>
        <source>No text can be tested: none has another of its class left to learn from.</source>
        <translation>Aucun texte ne peut être testé&#xa0;: pour aucun il n’en reste un autre de sa classe pour l’apprentissage.</translation>
    </message>
    <message>
        <source>Not computed yet.</source>
        <translation>Pas encore calculé.</translation>
    </message>
    <message>
        <source>The corpus has too few different features: %1.</source>
        <translation>Le corpus a trop peu de traits différents&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has under half the sample size: its length is %2.</source>
        <translation>%1 fait moins de la moitié de la taille d’échantillon&#xa0;: sa longueur est de %2.</translation>
    </message>
    <message>
        <source>The table has no value for this cell.</source>
        <translation>Le tableau n’a pas de valeur pour cette cellule.</translation>
    </message>
    <message>
        <source>Texts shorter than the sample, and used whole: %1.</source>
        <translation>Textes plus courts que l’échantillon, utilisés en entier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 mots</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1 caractères</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>exactitude</translation>
    </message>
    <message>
        <source>Accuracy is the share of texts that were given to their true author: 1 is all of them.</source>
        <translation>L’exactitude est la part des textes attribués à leur véritable auteur&#xa0;: 1 signifie tous.</translation>
    </message>
    <message>
        <source>kappa</source>
        <translation>kappa</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa is accuracy with luck taken out: 0 is no better than guessing, 1 is always right.</source>
        <translation>Le kappa de Cohen est l’exactitude corrigée du hasard&#xa0;: 0 ne vaut pas mieux que deviner, 1 est toujours juste.</translation>
    </message>
    <message>
        <source>The best of many cells flatters: it was picked on the same texts that score it. Expect less on new texts.</source>
        <translation>La meilleure de nombreuses cellules est flatteuse&#xa0;: elle a été choisie sur les textes mêmes qui l’évaluent. Attendez-vous à moins sur de nouveaux textes.</translation>
    </message>
    <message>
        <source>No text has an author. Name the files Author_Title, put each author in a folder, or add a metadata table.</source>
        <translation>Aucun texte n’a d’auteur. Nommez les fichiers Auteur_Titre, créez un dossier par auteur ou ajoutez un tableau de métadonnées.</translation>
    </message>
    <message>
        <source>No text with an author has a value in the column “%1”.</source>
        <translation>Aucun texte ayant un auteur n’a de valeur dans la colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>All texts are by one author, %1. Attribution needs at least two authors.</source>
        <translation>Tous les textes sont d’un seul auteur, %1. L’attribution exige au moins deux auteurs.</translation>
    </message>
    <message>
        <source>All texts have the same value in the column “%1”.</source>
        <translation>Tous les textes ont la même valeur dans la colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No author has two works, so none can be tested on a work that was held out.</source>
        <translation>Aucun auteur n’a deux œuvres&#xa0;: aucun ne peut être testé sur une œuvre mise de côté.</translation>
    </message>
    <message>
        <source>No value of “%1” has two authors, so none can be tested on an author who was held out.</source>
        <translation>Aucune valeur de «&#xa0;%1&#xa0;» n’a deux auteurs&#xa0;: aucune ne peut être testée sur un auteur mis de côté.</translation>
    </message>
    <message>
        <source>The cross-language protocol needs texts in two languages, named in a “language” column.</source>
        <translation>Le protocole interlangue exige des textes en deux langues, indiquées dans une colonne «&#xa0;language&#xa0;».</translation>
    </message>
    <message>
        <source>No text is in the language “%1”.</source>
        <translation>Aucun texte n’est dans la langue «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1: %2 is not between %3 and %4.</source>
        <translation>%1&#xa0;: %2 n’est pas compris entre %3 et %4.</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>itérations</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>voisins</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>lignes</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>colonnes</translation>
    </message>
    <message>
        <source>sample size</source>
        <translation>taille d’échantillon</translation>
    </message>
    <message>
        <source>culling (%)</source>
        <translation>culling (%)</translation>
    </message>
    <message>
        <source>start rank</source>
        <translation>rang de départ</translation>
    </message>
    <message>
        <source>chunk length</source>
        <translation>longueur des blocs</translation>
    </message>
    <message>
        <source>Rows of chunk lengths need one sample size.</source>
        <translation>Des lignes de longueurs de blocs exigent une seule taille d’échantillon.</translation>
    </message>
    <message>
        <source>class</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>test language</source>
        <translation>langue de test</translation>
    </message>
    <message>
        <source>pronouns deleted</source>
        <translation>pronoms supprimés</translation>
    </message>
    <message>
        <source>stop words</source>
        <translation>mots vides</translation>
    </message>
    <message>
        <source>own features</source>
        <translation>traits choisis</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>graine</translation>
    </message>
    <message>
        <source>stratified</source>
        <translation>stratifié</translation>
    </message>
    <message>
        <source>Holds out works of every author at once, and chooses features without looking at them. The fairer test.</source>
        <translation>Met de côté des œuvres de tous les auteurs à la fois, et choisit les traits sans les regarder. Le test le plus équitable.</translation>
    </message>
    <message>
        <source>leave-one-out</source>
        <translation>leave-one-out</translation>
    </message>
    <message>
        <source>Holds out one work at a time and learns from all the others, as the paper and stylo do. It understates the SVM.</source>
        <translation>Met de côté une œuvre à la fois et apprend sur toutes les autres, comme l’article et stylo. Cela sous-estime la SVM.</translation>
    </message>
    <message>
        <source>cross-language</source>
        <translation>interlangue</translation>
    </message>
    <message>
        <source>Tests the texts of one language on what was learnt from the other. A text&apos;s own original is held out.</source>
        <translation>Teste les textes d’une langue avec ce qui a été appris sur l’autre. L’original de chaque texte est mis de côté.</translation>
    </message>
    <message>
        <source>How much of each text is used.</source>
        <translation>La quantité utilisée de chaque texte.</translation>
    </message>
    <message>
        <source>The length of the runs that a sample is put together from.</source>
        <translation>La longueur des blocs qui composent un échantillon.</translation>
    </message>
    <message>
        <source>Uses only features that occur in at least this share of the texts.</source>
        <translation>N’utilise que les traits présents dans au moins cette part des textes.</translation>
    </message>
    <message>
        <source>Skips the most frequent features before this rank.</source>
        <translation>Ignore les traits les plus fréquents avant ce rang.</translation>
    </message>
    <message>
        <source>Eder I: random words</source>
        <translation>Eder I&#xa0;: mots au hasard</translation>
    </message>
    <message>
        <source>Random words, from 500 to 20,000 by 100.</source>
        <translation>Mots au hasard, de 500 à 20&#xa0;000 par pas de 100.</translation>
    </message>
    <message>
        <source>Eder II: passages</source>
        <translation>Eder II&#xa0;: passages</translation>
    </message>
    <message>
        <source>Passages, from 500 to 20,000 words by 100.</source>
        <translation>Passages, de 500 à 20&#xa0;000 mots par pas de 100.</translation>
    </message>
    <message>
        <source>Eder III: chunks</source>
        <translation>Eder III&#xa0;: blocs</translation>
    </message>
    <message>
        <source>Samples of 8,192 words, in chunks of 2 to 4,096.</source>
        <translation>Échantillons de 8&#xa0;192 mots, en blocs de 2 à 4&#xa0;096.</translation>
    </message>
    <message>
        <source>This needs at least two texts.</source>
        <translation>Il faut au moins deux textes.</translation>
    </message>
    <message>
        <source>correlation</source>
        <translation>corrélation</translation>
    </message>
    <message>
        <source>Every feature weighs the same.</source>
        <translation>Tous les traits ont le même poids.</translation>
    </message>
    <message>
        <source>covariance</source>
        <translation>covariance</translation>
    </message>
    <message>
        <source>Frequent features weigh more.</source>
        <translation>Les traits fréquents pèsent davantage.</translation>
    </message>
    <message>
        <source>Ward (ward.D2)</source>
        <translation>Ward (ward.D2)</translation>
    </message>
    <message>
        <source>Joins the two clusters that add the least spread.</source>
        <translation>Réunit les deux groupes qui ajoutent le moins de dispersion.</translation>
    </message>
    <message>
        <source>Ward (ward.D)</source>
        <translation>Ward (ward.D)</translation>
    </message>
    <message>
        <source>Ward&apos;s rule on distances that are not squared, as stylo uses it.</source>
        <translation>La règle de Ward sur des distances non élevées au carré, comme dans stylo.</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>complet</translation>
    </message>
    <message>
        <source>Joins the two clusters whose farthest texts are nearest.</source>
        <translation>Réunit les deux groupes dont les textes les plus éloignés sont les plus proches.</translation>
    </message>
    <message>
        <source>average</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>Joins the two clusters that are nearest on average.</source>
        <translation>Réunit les deux groupes les plus proches en moyenne.</translation>
    </message>
    <message>
        <source>Each of the two groups needs at least one text.</source>
        <translation>Chacun des deux groupes doit avoir au moins un texte.</translation>
    </message>
    <message>
        <source>There is no list of pronouns for “%1”, only for %2. Use a stop list instead.</source>
        <translation>Il n’y a pas de liste de pronoms pour «&#xa0;%1&#xa0;», seulement pour %2. Utilisez plutôt une liste de mots vides.</translation>
    </message>
    <message>
        <source>chunks of %1</source>
        <translation>blocs de %1</translation>
    </message>
    <message>
        <source>“%1” is not passage, words, or chunks with a length, as in chunks:100.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni passage, ni words, ni chunks avec une longueur, comme dans chunks:100.</translation>
    </message>
    <message>
        <source>passages</source>
        <translation>passages</translation>
    </message>
    <message>
        <source>One unbroken passage from a random place in each text.</source>
        <translation>Un passage continu pris au hasard dans chaque texte.</translation>
    </message>
    <message>
        <source>random words</source>
        <translation>mots au hasard</translation>
    </message>
    <message>
        <source>Single words or n-grams picked at random from all over each text.</source>
        <translation>Des mots ou n-grammes isolés, tirés au hasard dans l’ensemble de chaque texte.</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>blocs</translation>
    </message>
    <message>
        <source>Short runs of a set length from random places in each text.</source>
        <translation>De courtes suites de longueur fixe, prises au hasard dans chaque texte.</translation>
    </message>
    <message>
        <source>The frequency table has no column for “%1”.</source>
        <translation>Le tableau de fréquences n’a pas de colonne pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Pronouns can be deleted only from words, lemmas and POS tags.</source>
        <translation>Les pronoms ne peuvent être supprimés que des mots, des lemmes et des étiquettes POS.</translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta</source>
        <translation>Delta de Burrows</translation>
    </message>
    <message>
        <source>The mean difference between two texts&apos; z-scores.</source>
        <translation>La différence moyenne entre les scores z de deux textes.</translation>
    </message>
    <message>
        <source>Cosine Delta</source>
        <translation>Delta cosinus</translation>
    </message>
    <message>
        <source>The angle between two texts&apos; z-scores.</source>
        <translation>L’angle entre les scores z de deux textes.</translation>
    </message>
    <message>
        <source>Eder&apos;s Delta</source>
        <translation>Delta d’Eder</translation>
    </message>
    <message>
        <source>Delta with more weight on the most frequent features.</source>
        <translation>Delta, avec plus de poids sur les traits les plus fréquents.</translation>
    </message>
    <message>
        <source>Argamon&apos;s Delta</source>
        <translation>Delta d’Argamon</translation>
    </message>
    <message>
        <source>The straight-line distance between two texts&apos; z-scores.</source>
        <translation>La distance en ligne droite entre les scores z de deux textes.</translation>
    </message>
    <message>
        <source>Eder&apos;s Simple</source>
        <translation>Simple d’Eder</translation>
    </message>
    <message>
        <source>The summed differences between square roots of frequencies.</source>
        <translation>La somme des différences entre les racines carrées des fréquences.</translation>
    </message>
    <message>
        <source>Entropy distance</source>
        <translation>Distance entropique</translation>
    </message>
    <message>
        <source>Log frequencies, with more weight on unevenly spread features.</source>
        <translation>Logarithmes des fréquences, avec plus de poids sur les traits inégalement répartis.</translation>
    </message>
    <message>
        <source>Min-max</source>
        <translation>Min-max</translation>
    </message>
    <message>
        <source>How little two texts&apos; frequencies overlap.</source>
        <translation>À quel point les fréquences de deux textes se recouvrent peu.</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>The summed differences between two texts&apos; frequencies.</source>
        <translation>La somme des différences entre les fréquences de deux textes.</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euclidienne</translation>
    </message>
    <message>
        <source>The straight-line distance between two texts&apos; frequencies.</source>
        <translation>La distance en ligne droite entre les fréquences de deux textes.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Cosinus</translation>
    </message>
    <message>
        <source>The angle between two texts&apos; frequencies.</source>
        <translation>L’angle entre les fréquences de deux textes.</translation>
    </message>
    <message>
        <source>Canberra</source>
        <translation>Canberra</translation>
    </message>
    <message>
        <source>Differences of frequency, each relative to its size.</source>
        <translation>Les différences de fréquence, chacune rapportée à sa grandeur.</translation>
    </message>
    <message>
        <source>To install it, unpack UDPipe 1 from %1 and name its program.</source>
        <translation>Pour l’installer, décompressez UDPipe 1 depuis %1 et indiquez son programme.</translation>
    </message>
    <message>
        <source>Install Python, and then run: %1</source>
        <translation>Installez Python, puis lancez&#xa0;: %1</translation>
    </message>
    <message>
        <source>The annotation of %1</source>
        <translation>L’annotation de %1</translation>
    </message>
    <message>
        <source>It covers too little of the text.</source>
        <translation>Elle couvre une trop faible part du texte.</translation>
    </message>
    <message>
        <source>The texts are in several languages (%1). Annotate one at a time, with a model for it.</source>
        <translation>Les textes sont en plusieurs langues (%1). Annotez une langue à la fois, avec un modèle adapté.</translation>
    </message>
    <message>
        <source>spaCy</source>
        <translation>spaCy</translation>
    </message>
    <message>
        <source>The name of an installed model, such as en_core_web_sm.</source>
        <translation>Le nom d’un modèle installé, comme en_core_web_sm.</translation>
    </message>
    <message>
        <source>UDPipe</source>
        <translation>UDPipe</translation>
    </message>
    <message>
        <source>The file of a UDPipe 1 model.</source>
        <translation>Le fichier d’un modèle UDPipe 1.</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>autre programme</translation>
    </message>
    <message>
        <source>A command that reads text and prints CoNLL-U.</source>
        <translation>Une commande qui lit du texte et produit du CoNLL-U.</translation>
    </message>
    <message>
        <source>Apertium has no pair from %1 to %2 on this computer. To find one to install, run: %3</source>
        <translation>Apertium n’a pas de paire de %1 vers %2 sur cet ordinateur. Pour en trouver une à installer, lancez&#xa0;: %3</translation>
    </message>
    <message>
        <source>To install it, run: %1</source>
        <translation>Pour l’installer, lancez&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” printed no translation.</source>
        <translation>«&#xa0;%1&#xa0;» n’a produit aucune traduction.</translation>
    </message>
    <message>
        <source>DeepL needs a key. Set DEEPL_AUTH_KEY, or store the key in the system&apos;s keychain.</source>
        <translation>DeepL exige une clé. Définissez DEEPL_AUTH_KEY, ou enregistrez la clé dans le trousseau du système.</translation>
    </message>
    <message>
        <source>The system&apos;s keychain did not take the key: %1</source>
        <translation>Le trousseau du système n’a pas accepté la clé&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is not a language and a model, as in es=es_core_news_sm.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une langue suivie d’un modèle, comme es=es_core_news_sm.</translation>
    </message>
    <message>
        <source>Choose a corpus, and a language that it is not in already.</source>
        <translation>Choisissez un corpus, et une langue qui n’est pas déjà la sienne.</translation>
    </message>
    <message>
        <source>what arrived does not have the expected hash</source>
        <translation>les données reçues n’ont pas l’empreinte attendue</translation>
    </message>
    <message>
        <source>It could not be downloaded from %1: %2. What has arrived is kept.</source>
        <translation>Téléchargement impossible depuis %1&#xa0;: %2. Ce qui a été reçu est conservé.</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>Aucune commande n’a été indiquée.</translation>
    </message>
    <message>
        <source>The program “%1” was not found, or cannot be started.</source>
        <translation>Le programme «&#xa0;%1&#xa0;» est introuvable, ou ne peut pas être lancé.</translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation>«&#xa0;%1&#xa0;» a échoué&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is inside the corpus, where the translations would count as its texts. Choose another folder.</source>
        <translation>%1 est dans le corpus, où les traductions compteraient parmi ses textes. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>%1 holds other files, or another translation. Choose an empty folder.</source>
        <translation>%1 contient d’autres fichiers, ou une autre traduction. Choisissez un dossier vide.</translation>
    </message>
    <message>
        <source>Another program is translating into %1.</source>
        <translation>Un autre programme est en train de traduire vers %1.</translation>
    </message>
    <message>
        <source>%1 did not give one translation for each paragraph.</source>
        <translation>%1 n’a pas fourni une traduction par paragraphe.</translation>
    </message>
    <message>
        <source>The corpus does not say what language it is in. Name the source language.</source>
        <translation>Le corpus n’indique pas sa langue. Précisez la langue source.</translation>
    </message>
    <message>
        <source>“%1” is not a language code such as es or spa.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un code de langue comme es ou spa.</translation>
    </message>
    <message>
        <source>The texts are in that language already.</source>
        <translation>Les textes sont déjà dans cette langue.</translation>
    </message>
    <message>
        <source>The quota at %1 is spent. What is translated is kept: run this again to go on.</source>
        <translation>Le quota chez %1 est épuisé. Ce qui est traduit est conservé&#xa0;: relancez pour continuer.</translation>
    </message>
    <message>
        <source>%1 did not translate (%2). What is translated is kept: run this again to go on.</source>
        <translation>%1 n’a pas traduit (%2). Ce qui est traduit est conservé&#xa0;: relancez pour continuer.</translation>
    </message>
    <message>
        <source>The server&apos;s address must start with https://, or with http:// for one on this computer.</source>
        <translation>L’adresse du serveur doit commencer par https://, ou par http:// s’il est sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Apertium</source>
        <translation>Apertium</translation>
    </message>
    <message>
        <source>Rule-based, free and offline.</source>
        <translation>À base de règles, libre et hors ligne.</translation>
    </message>
    <message>
        <source>DeepL</source>
        <translation>DeepL</translation>
    </message>
    <message>
        <source>The paper&apos;s engine. It needs a key, and bills by the character.</source>
        <translation>Le moteur de l’article. Il exige une clé et facture au caractère.</translation>
    </message>
    <message>
        <source>LibreTranslate</source>
        <translation>LibreTranslate</translation>
    </message>
    <message>
        <source>A server of your own, or someone else&apos;s.</source>
        <translation>Votre propre serveur, ou celui d’un tiers.</translation>
    </message>
    <message>
        <source>A command that reads text and prints its translation.</source>
        <translation>Une commande qui lit du texte et produit sa traduction.</translation>
    </message>
    <message>
        <source>The files in %1 are not the study&apos;s novels. Get the novels again.</source>
        <translation>Les fichiers de %1 ne sont pas les romans de l’étude. Téléchargez à nouveau les romans.</translation>
    </message>
    <message>
        <source>Our reconstruction of Schöch et al. (2024), not the paper&apos;s own figures.</source>
        <translation>Notre reconstitution de Schöch et al. (2024), et non les chiffres de l’article lui-même.</translation>
    </message>
    <message>
        <source>Another program is writing to this workspace. Try again when it has finished.</source>
        <translation>Un autre programme écrit dans cet espace de travail. Réessayez quand il aura terminé.</translation>
    </message>
    <message>
        <source>The workspace or its folder cannot be written to. Save it somewhere else.</source>
        <translation>Impossible d’écrire dans l’espace de travail ou son dossier. Enregistrez-le ailleurs.</translation>
    </message>
    <message>
        <source>The disk is full or has failed. What was saved before is safe.</source>
        <translation>Le disque est plein ou défaillant. Ce qui a déjà été enregistré est intact.</translation>
    </message>
    <message>
        <source>The workspace is damaged (%1). It has been left as it is.</source>
        <translation>L’espace de travail est endommagé (%1). Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>The value of “%1” is not valid.</source>
        <translation>La valeur de «&#xa0;%1&#xa0;» n’est pas valide.</translation>
    </message>
    <message>
        <source>It is not the JSON that was expected: %1.</source>
        <translation>Ce n’est pas le JSON attendu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no corpus called “%1”. There are: %2.</source>
        <translation>Aucun corpus ne s’appelle «&#xa0;%1&#xa0;». Il y a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Several corpora are called “%1”. Use an id instead: %2.</source>
        <translation>Plusieurs corpus s’appellent «&#xa0;%1&#xa0;». Utilisez plutôt un identifiant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A stored result is not valid.</source>
        <translation>Un résultat enregistré n’est pas valide.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Anglais</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>Hongrois</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>Ukrainien</translation>
    </message>
    <message>
        <source>English in Spanish</source>
        <translation>Anglais en espagnol</translation>
    </message>
    <message>
        <source>English in Catalan</source>
        <translation>Anglais en catalan</translation>
    </message>
    <message>
        <source>French in Spanish</source>
        <translation>Français en espagnol</translation>
    </message>
    <message>
        <source>French in Catalan</source>
        <translation>Français en catalan</translation>
    </message>
    <message>
        <source>These results were read from a table, not computed here.</source>
        <translation>Ces résultats ont été lus dans un tableau, et non calculés ici.</translation>
    </message>
    <message>
        <source>It does not state: %1.</source>
        <translation>Non précisé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rule-based translation by %1; the paper used DeepL.</source>
        <translation>Traduction à base de règles par %1&#xa0;; l’article a utilisé DeepL.</translation>
    </message>
    <message>
        <source>Machine translation by %1.</source>
        <translation>Traduction automatique par %1.</translation>
    </message>
    <message>
        <source>Lemmas and tags are model-labelled (%1).</source>
        <translation>Les lemmes et étiquettes sont produits par un modèle (%1).</translation>
    </message>
    <message>
        <source>This tagger is weak, so low scores may be the tagger&apos;s and not the language&apos;s.</source>
        <translation>Cet étiqueteur est peu fiable&#xa0;: de faibles scores peuvent tenir à lui plutôt qu’à la langue.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number for %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier pour %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Row %1: %2 is out of range. Use fractions or per cent throughout.</source>
        <translation>Ligne %1&#xa0;: %2 est hors limites. Utilisez partout soit des fractions, soit des pourcentages.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 give different accuracies for the same settings. Match the column that tells them apart.</source>
        <translation>Les lignes %1 et %2 donnent des exactitudes différentes pour les mêmes réglages. Associez la colonne qui les distingue.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>The table holds no accuracies.</source>
        <translation>Le tableau ne contient aucune valeur d’exactitude.</translation>
    </message>
    <message>
        <source>No column was found for: %1. The table has: %2.</source>
        <translation>Aucune colonne trouvée pour&#xa0;: %1. Le tableau contient&#xa0;: %2.</translation>
    </message>
    <message>
        <source>a checksum is wrong</source>
        <translation>une somme de contrôle est fausse</translation>
    </message>
    <message>
        <source>It is not a Stylomap workspace, or it is damaged. It has been left as it is.</source>
        <translation>Ce n’est pas un espace de travail Stylomap, ou il est endommagé. Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>It comes from a newer version of Stylomap (format %1; this one reads %2). Update Stylomap to open it.</source>
        <translation>Il provient d’une version plus récente de Stylomap (format %1&#xa0;; celle-ci lit le format %2). Mettez Stylomap à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>it has no format version</source>
        <translation>il n’a pas de version de format</translation>
    </message>
    <message>
        <source>its tables are not Stylomap&apos;s</source>
        <translation>ses tables ne sont pas celles de Stylomap</translation>
    </message>
    <message>
        <source>The workspace has been moved or deleted.</source>
        <translation>L’espace de travail a été déplacé ou supprimé.</translation>
    </message>
    <message>
        <source>Another program has removed this result.</source>
        <translation>Un autre programme a supprimé ce résultat.</translation>
    </message>
    <message>
        <source>Line %1 is not CoNLL-U: it needs a number, a form, a lemma and a tag, separated by tabs.</source>
        <translation>La ligne %1 n’est pas du CoNLL-U&#xa0;: il faut un numéro, une forme, un lemme et une étiquette, séparés par des tabulations.</translation>
    </message>
    <message>
        <source>The book is copy-protected, so its text cannot be read.</source>
        <translation>Le livre est protégé contre la copie&#xa0;: son texte ne peut pas être lu.</translation>
    </message>
    <message>
        <source>It cannot be read as Markdown.</source>
        <translation>Impossible de le lire comme du Markdown.</translation>
    </message>
    <message>
        <source>The document is damaged: its part %1 is missing.</source>
        <translation>Le document est endommagé&#xa0;: sa partie %1 manque.</translation>
    </message>
    <message>
        <source>It is not plain text, although its name says so. Save it as plain text.</source>
        <translation>Ce n’est pas du texte brut, malgré son nom. Enregistrez-le en texte brut.</translation>
    </message>
    <message>
        <source>Line %1 is not in TreeTagger&apos;s columns: form, tag and lemma, separated by tabs.</source>
        <translation>La ligne %1 ne suit pas les colonnes de TreeTagger&#xa0;: forme, étiquette et lemme, séparés par des tabulations.</translation>
    </message>
    <message>
        <source>The Unicode library failed: %1.</source>
        <translation>La bibliothèque Unicode a échoué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The XML is broken at line %1: %2</source>
        <translation>Le XML est mal formé à la ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The entity “&amp;%1;” is not defined in this file.</source>
        <translation>L’entité «&#xa0;&amp;%1;&#xa0;» n’est pas définie dans ce fichier.</translation>
    </message>
    <message>
        <source>Its elements nest more than %1 deep, which is the limit.</source>
        <translation>L’imbrication de ses éléments dépasse la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>A second document starts there.</source>
        <translation>Un second document commence à cet endroit.</translation>
    </message>
    <message>
        <source>Whom each setting names. These classifiers always name someone, so agreement here is no proof that the author is among the known.</source>
        <translation>L’auteur que désigne chaque réglage. Ces classifieurs désignent toujours quelqu’un&#xa0;: leur accord ne prouve pas que l’auteur figure parmi les auteurs connus.</translation>
    </message>
    <message>
        <source>%1, %2 features</source>
        <translation>%1, %2 traits</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>aucune donnée</translation>
    </message>
    <message>
        <source>%1 (levels off at %2)</source>
        <translation>%1 (plafonne à %2)</translation>
    </message>
    <message>
        <source>Against the authors: adjusted Rand index %1 (1 is a perfect match, 0 is chance); clustering errors: %2.</source>
        <translation>Par rapport aux auteurs&#xa0;: indice de Rand ajusté %1 (1 pour un accord parfait, 0 pour le hasard)&#xa0;; erreurs de regroupement&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Numbers are the per cent of trees that have the branch.</source>
        <translation>Les nombres sont le pourcentage d’arbres qui ont la branche.</translation>
    </message>
    <message>
        <source>adjusted Rand index</source>
        <translation>indice de Rand ajusté</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>tous les autres</translation>
    </message>
    <message>
        <source>The texts are not at hand, so the shares are estimated from their frequencies.</source>
        <translation>Les textes ne sont pas disponibles&#xa0;: les parts sont estimées d’après leurs fréquences.</translation>
    </message>
    <message>
        <source>share of the markers of %1</source>
        <translation>part des marqueurs de %1</translation>
    </message>
    <message>
        <source>Dendrogram</source>
        <translation>Dendrogramme</translation>
    </message>
    <message>
        <source>A family tree of the texts: the most alike join first.</source>
        <translation>Un arbre généalogique des textes&#xa0;: les plus semblables se rejoignent d’abord.</translation>
    </message>
    <message>
        <source>Consensus tree</source>
        <translation>Arbre de consensus</translation>
    </message>
    <message>
        <source>Only the branches that hold across many numbers of features.</source>
        <translation>Seules les branches qui se maintiennent quand le nombre de traits varie.</translation>
    </message>
    <message>
        <source>Consensus network</source>
        <translation>Réseau de consensus</translation>
    </message>
    <message>
        <source>Each text linked to its nearest neighbours, across many numbers of features.</source>
        <translation>Chaque texte relié à ses plus proches voisins, en faisant varier le nombre de traits.</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Composantes principales</translation>
    </message>
    <message>
        <source>The two directions in which the texts differ most.</source>
        <translation>Les deux directions dans lesquelles les textes diffèrent le plus.</translation>
    </message>
    <message>
        <source>Multidimensional scaling</source>
        <translation>Positionnement multidim.</translation>
    </message>
    <message>
        <source>A map that keeps the distances between texts as well as it can.</source>
        <translation>Une carte qui conserve au mieux les distances entre les textes.</translation>
    </message>
    <message>
        <source>Distance table</source>
        <translation>Tableau des distances</translation>
    </message>
    <message>
        <source>Every text against every other, in the order of the tree.</source>
        <translation>Chaque texte face à tous les autres, dans l’ordre de l’arbre.</translation>
    </message>
    <message>
        <source>Agreement with authors</source>
        <translation>Accord avec les auteurs</translation>
    </message>
    <message>
        <source>How well each distance&apos;s clusters match the authors.</source>
        <translation>Dans quelle mesure les groupes de chaque distance correspondent aux auteurs.</translation>
    </message>
    <message>
        <source>Burrows&apos;s Zeta</source>
        <translation>Zeta de Burrows</translation>
    </message>
    <message>
        <source>The features that one group uses throughout and the other avoids.</source>
        <translation>Les traits qu’un groupe emploie partout et que l’autre évite.</translation>
    </message>
    <message>
        <source>Craig&apos;s Zeta</source>
        <translation>Zeta de Craig</translation>
    </message>
    <message>
        <source>Segments of the texts, placed by each group&apos;s marker words.</source>
        <translation>Les segments des textes, placés selon les mots marqueurs de chaque groupe.</translation>
    </message>
    <message>
        <source>%1 features</source>
        <translation>%1 traits</translation>
    </message>
    <message>
        <source>The picture would be too large. Choose a lower resolution, or PDF.</source>
        <translation>L’image serait trop grande. Choisissez une résolution plus basse, ou le PDF.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>Le nom du fichier doit se terminer par .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>MFF: how many of the corpus&apos;s commonest words or n-grams the texts are compared on.</source>
        <translation>MFF&#xa0;: le nombre de mots ou n-grammes les plus fréquents du corpus sur lesquels les textes sont comparés.</translation>
    </message>
    <message>
        <source>Texts: %1; classes: %2; iterations: %3; seed: %4.</source>
        <translation>Textes&#xa0;: %1&#xa0;; classes&#xa0;: %2&#xa0;; itérations&#xa0;: %3&#xa0;; graine&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 has no such cell.</source>
        <translation>%1 n’a pas cette cellule.</translation>
    </message>
    <message>
        <source>accuracy %1, kappa %2</source>
        <translation>exactitude %1, kappa %2</translation>
    </message>
    <message>
        <source>accuracy, left minus right</source>
        <translation>exactitude, gauche moins droite</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 moins %2</translation>
    </message>
    <message>
        <source>A table of results has no predictions, so no difference can be shown to be real.</source>
        <translation>Un tableau de résultats ne contient pas de prédictions&#xa0;: impossible de montrer qu’une différence est réelle.</translation>
    </message>
    <message>
        <source>A dot marks a cell where the corpus cannot tell the two apart (95% interval).</source>
        <translation>Un point marque une cellule où le corpus ne permet pas de départager les deux (intervalle à 95&#xa0;%).</translation>
    </message>
    <message>
        <source>Paired by work.</source>
        <translation>Apparié par œuvre.</translation>
    </message>
    <message>
        <source>Not paired: the works differ.</source>
        <translation>Non apparié&#xa0;: les œuvres diffèrent.</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>Gauche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Droite&#xa0;: %1</translation>
    </message>
    <message>
        <source>a real difference</source>
        <translation>une différence réelle</translation>
    </message>
    <message>
        <source>the corpus cannot tell them apart</source>
        <translation>le corpus ne les départage pas</translation>
    </message>
    <message>
        <source>The panels differ in protocol (%1, %2), which alone can move the figures.</source>
        <translation>Les volets diffèrent par le protocole (%1, %2), ce qui peut suffire à changer les chiffres.</translation>
    </message>
    <message>
        <source>truly by</source>
        <translation>véritable auteur</translation>
    </message>
    <message>
        <source>given to</source>
        <translation>attribué à</translation>
    </message>
    <message>
        <source>Share of %1 given to %2: %3</source>
        <translation>Part de %1 attribuée à %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Bands are 95% intervals.</source>
        <translation>Les bandes sont des intervalles à 95&#xa0;%.</translation>
    </message>
    <message>
        <source>loss %1 (%2 … %3)</source>
        <translation>perte %1 (%2 … %3)</translation>
    </message>
    <message>
        <source>mean accuracy %1 (%2 … %3)</source>
        <translation>exactitude moyenne %1 (%2 … %3)</translation>
    </message>
    <message>
        <source>mean accuracy, with its 95% interval</source>
        <translation>exactitude moyenne, avec son intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espagnol</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Catalan</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Allemand</translation>
    </message>
    <message>
        <source>Corpora</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>original</source>
        <translation>original</translation>
    </message>
    <message>
        <source>language</source>
        <translation>langue</translation>
    </message>
    <message>
        <source>Source by language</source>
        <translation>Source par langue</translation>
    </message>
    <message>
        <source>A loss is the original&apos;s mean less the translation&apos;s, with its 95% interval, paired by work.</source>
        <translation>La perte est la moyenne de l’original moins celle de la traduction, avec son intervalle à 95&#xa0;%, appariée par œuvre.</translation>
    </message>
    <message>
        <source>Each is a heatmap of accuracy, with more features to the right and longer samples above.</source>
        <translation>Chaque image est une carte de chaleur de l’exactitude&#xa0;: plus de traits vers la droite, des échantillons plus longs vers le haut.</translation>
    </message>
    <message>
        <source>Words %1 to %2: nearest is %3 (%4)</source>
        <translation>Mots %1 à %2&#xa0;: le plus proche est %3 (%4)</translation>
    </message>
    <message>
        <source>words from the start</source>
        <translation>mots depuis le début</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>The collection of texts.</source>
        <translation>L’ensemble des textes.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Whether words or characters are counted.</source>
        <translation>Ce qui est compté&#xa0;: des mots ou des caractères.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Whether words count as they stand, as lemmas (dictionary forms) or as parts of speech (POS).</source>
        <translation>Les mots comptent tels quels, comme lemmes (formes du dictionnaire) ou comme parties du discours (POS).</translation>
    </message>
    <message>
        <source>n-gram</source>
        <translation>n-gramme</translation>
    </message>
    <message>
        <source>An n-gram is a run of n words or characters: “of the” is a 2-gram of words.</source>
        <translation>Un n-gramme est une suite de n mots ou caractères&#xa0;: «&#xa0;de la&#xa0;» est un 2-gramme de mots.</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Classifieur</translation>
    </message>
    <message>
        <source>The method that gives each text to an author.</source>
        <translation>La méthode qui attribue chaque texte à un auteur.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>How texts are held out, to test the method on what it has not seen.</source>
        <translation>La façon de mettre des textes de côté, pour tester la méthode sur ce qu’elle n’a pas vu.</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>How a sample is taken from each text.</source>
        <translation>La façon de prélever un échantillon dans chaque texte.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>Rows, columns, culling, word lists, iterations and seed.</source>
        <translation>Lignes, colonnes, culling, listes de mots, itérations et graine.</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>L’ordinateur n’a plus de mémoire disponible.</translation>
    </message>
    <message>
        <source>The bundled study cannot be changed. With its novels on this computer, you can work on a copy.</source>
        <translation>L’étude fournie ne peut pas être modifiée. Avec ses romans sur cet ordinateur, vous pouvez travailler sur une copie.</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1 (ma copie)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Œuvre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Lemmas and tags</source>
        <translation>Lemmes et étiquettes</translation>
    </message>
    <message>
        <source>Author from</source>
        <translation>Auteur d’après</translation>
    </message>
    <message>
        <source>Joined into</source>
        <translation>Réuni dans</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Œuvres</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Share wrong</source>
        <translation>Taux d’erreur</translation>
    </message>
    <message>
        <source>Most often given to</source>
        <translation>Surtout attribué à</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Others, %</source>
        <translation>Autres, %</translation>
    </message>
    <message>
        <source>Difference in z</source>
        <translation>Écart en z</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similarité</translation>
    </message>
    <message>
        <source>Imposters score</source>
        <translation>Score des imposteurs</translation>
    </message>
    <message>
        <source>z in the text</source>
        <translation>z dans le texte</translation>
    </message>
    <message>
        <source>z in the author</source>
        <translation>z chez l’auteur</translation>
    </message>
    <message>
        <source>For (+), against (−)</source>
        <translation>Pour (+), contre (−)</translation>
    </message>
    <message>
        <source>Share covered</source>
        <translation>Part couverte</translation>
    </message>
    <message>
        <source>Lemma</source>
        <translation>Lemme</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Représente</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Le plus proche</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Next distance</source>
        <translation>Distance suivante</translation>
    </message>
    <message>
        <source>Same work</source>
        <translation>Même œuvre</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>Même auteur</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>d’un fichier</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>saisi</translation>
    </message>
    <message>
        <source>Reading a heatmap</source>
        <translation>Lire une carte de chaleur</translation>
    </message>
    <message>
        <source>Longer samples help</source>
        <translation>Des échantillons plus longs aident</translation>
    </message>
    <message>
        <source>Languages differ</source>
        <translation>Les langues diffèrent</translation>
    </message>
    <message>
        <source>Words against characters</source>
        <translation>Mots ou caractères</translation>
    </message>
    <message>
        <source>More features, worse results?</source>
        <translation>Plus de traits, de moins bons résultats&#xa0;?</translation>
    </message>
    <message>
        <source>Accuracy against kappa</source>
        <translation>Exactitude ou kappa</translation>
    </message>
    <message>
        <source>What the paper found for translations</source>
        <translation>Ce que l’article a trouvé pour les traductions</translation>
    </message>
    <message>
        <source>What rule-based translation does</source>
        <translation>L’effet de la traduction à base de règles</translation>
    </message>
    <message>
        <source>Cool to warm</source>
        <translation>Du froid au chaud</translation>
    </message>
    <message>
        <source>Rainbow, like the paper&apos;s</source>
        <translation>Arc-en-ciel, comme l’article</translation>
    </message>
    <message>
        <source>Grey, for print</source>
        <translation>Gris, pour l’impression</translation>
    </message>
    <message>
        <source>Disputed texts</source>
        <translation>Textes disputés</translation>
    </message>
    <message>
        <source>Authors to leave out</source>
        <translation>Auteurs à exclure</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Ajouter un fichier</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribuer</translation>
    </message>
    <message>
        <source>Tick at least one disputed text.</source>
        <translation>Cochez au moins un texte disputé.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calcul…</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Passage</translation>
    </message>
    <message>
        <source>Click the strip to read the passage.</source>
        <translation>Cliquez sur la bande pour lire le passage.</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidats</translation>
    </message>
    <message>
        <source>Along the text</source>
        <translation>Au fil du texte</translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation>Qui l’a écrit&#xa0;?</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lier</translation>
    </message>
    <message>
        <source>Shows left minus right, and where that difference is real.</source>
        <translation>Montre gauche moins droite, et où cette différence est réelle.</translation>
    </message>
    <message>
        <source>Colour shows</source>
        <translation>Couleur selon</translation>
    </message>
    <message>
        <source>Swap panels</source>
        <translation>Permuter les volets</translation>
    </message>
    <message>
        <source>The panels have no cell in common, so there is no difference to show. Sizes in words and in characters are never matched.</source>
        <translation>Les volets n’ont aucune cellule en commun&#xa0;: il n’y a pas de différence à montrer. Les tailles en mots et en caractères ne sont jamais appariées.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Rows vary</source>
        <translation>Lignes selon</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>A list such as 5000,8000,full, or a range with a step such as 500-20000:100.</source>
        <translation>Une liste comme 5000,8000,full, ou une plage avec un pas comme 500-20000:100.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Features that hold one of these words are left out.</source>
        <translation>Les traits qui contiennent l’un de ces mots sont exclus.</translation>
    </message>
    <message>
        <source>Only these features count, in this order. stylo&apos;s wordlist.txt will do.</source>
        <translation>Seuls ces traits comptent, dans cet ordre. Le fichier wordlist.txt de stylo convient.</translation>
    </message>
    <message>
        <source>What is predicted. With anything but the author, each author is held out whole.</source>
        <translation>Ce qui est prédit. Si ce n’est pas l’auteur, chaque auteur est mis de côté en entier.</translation>
    </message>
    <message>
        <source>How hard the SVM tries to get every training text right.</source>
        <translation>À quel point la SVM cherche à bien classer chaque texte d’entraînement.</translation>
    </message>
    <message>
        <source>How many times samples are drawn.</source>
        <translation>Le nombre de tirages d’échantillons.</translation>
    </message>
    <message>
        <source>The same seed draws the same samples, on any computer.</source>
        <translation>La même graine tire les mêmes échantillons, sur tout ordinateur.</translation>
    </message>
    <message>
        <source>the rarest</source>
        <translation>la plus rare</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annoter</translation>
    </message>
    <message>
        <source>Show the texts</source>
        <translation>Afficher les textes</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>Exclure %1</translation>
    </message>
    <message numerus="yes">
        <source>Leave out %n text(s)</source>
        <translation>
            <numerusform>Exclure %n texte</numerusform>
            <numerusform>Exclure %n textes</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a corpus, or open a folder of texts.</source>
        <translation>Choisissez un corpus, ou ouvrez un dossier de textes.</translation>
    </message>
    <message>
        <source>The corpus has changed since this was computed.</source>
        <translation>Le corpus a changé depuis ce calcul.</translation>
    </message>
    <message>
        <source>This has not been computed: %1.</source>
        <translation>Ceci n’a pas été calculé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Find the texts</source>
        <translation>Retrouver les textes</translation>
    </message>
    <message>
        <source>The bundled study holds results, not novels.</source>
        <translation>L’étude fournie contient des résultats, pas les romans.</translation>
    </message>
    <message>
        <source>Get the novels</source>
        <translation>Obtenir les romans</translation>
    </message>
    <message>
        <source>Show the nearest result</source>
        <translation>Afficher le résultat le plus proche</translation>
    </message>
    <message>
        <source>Left panel</source>
        <translation>Volet gauche</translation>
    </message>
    <message>
        <source>Right panel</source>
        <translation>Volet droit</translation>
    </message>
    <message>
        <source>No data available for these selectors</source>
        <translation>Aucune donnée pour cette sélection</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calculer</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <translation>Cellules vides&#xa0;: %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Textes</translation>
    </message>
    <message>
        <source>Type to change a cell, in all selected rows. Untick a text to leave it out.</source>
        <translation>Tapez pour modifier une cellule, dans toutes les lignes sélectionnées. Décochez un texte pour l’exclure.</translation>
    </message>
    <message>
        <source>The words as they were read</source>
        <translation>Les mots tels qu’ils ont été lus</translation>
    </message>
    <message>
        <source>Check-up</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Authors from</source>
        <translation>Auteurs d’après</translation>
    </message>
    <message>
        <source>Add texts</source>
        <translation>Ajouter des textes</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traduire</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Sub-corpus</source>
        <translation>Sous-corpus</translation>
    </message>
    <message>
        <source>Join short texts</source>
        <translation>Réunir les textes courts</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Ajouter une colonne</translation>
    </message>
    <message>
        <source>How texts are read</source>
        <translation>Lecture des textes</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>Enregistrer le tableau</translation>
    </message>
    <message>
        <source>Remove from the workspace</source>
        <translation>Retirer de l’espace de travail</translation>
    </message>
    <message>
        <source>Annotate, translate, select</source>
        <translation>Annoter, traduire, sélectionner</translation>
    </message>
    <message>
        <source>Show in Compare</source>
        <translation>Afficher dans «&#xa0;Comparer&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s)</source>
        <translation>
            <numerusform>%n texte</numerusform>
            <numerusform>%n textes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n author(s)</source>
        <translation>
            <numerusform>%n auteur</numerusform>
            <numerusform>%n auteurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes have outdated %n result(s).</source>
        <translation>
            <numerusform>Des modifications ont rendu %n résultat obsolète.</numerusform>
            <numerusform>Des modifications ont rendu %n résultats obsolètes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop a folder, files or an archive on the window to open your own.</source>
        <translation>Déposez un dossier, des fichiers ou une archive sur la fenêtre pour ouvrir vos propres textes.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>This removes %1 with its results and edits, and cannot be undone. Your files stay as they are.</source>
        <translation>Ceci retire %1 avec ses résultats et ses modifications, sans annulation possible. Vos fichiers restent intacts.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message numerus="yes">
        <source>And %n more of this kind.</source>
        <translation>
            <numerusform>Et %n autre de ce type.</numerusform>
            <numerusform>Et %n autres de ce type.</numerusform>
        </translation>
    </message>
    <message>
        <source>The check-up found nothing to worry about.</source>
        <translation>Le bilan n’a rien trouvé d’inquiétant.</translation>
    </message>
    <message>
        <source>Most frequent entries</source>
        <translation>Entrées les plus fréquentes</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Find the originals</source>
        <translation>Retrouver les originaux</translation>
    </message>
    <message>
        <source>A glossary maps the lemmas of two languages to shared pseudolemmas. Use a FreeDict dictionary, or a table of two columns.</source>
        <translation>Un glossaire associe les lemmes de deux langues à des pseudolemmes communs. Utilisez un dictionnaire FreeDict, ou un tableau à deux colonnes.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Choose the one in which the preview reads rightly.</source>
        <translation>Choisissez celui avec lequel l’aperçu se lit correctement.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Use it for all files that are not UTF-8</source>
        <translation>L’utiliser pour tous les fichiers qui ne sont pas en UTF-8</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Go on without this file</source>
        <translation>Continuer sans ce fichier</translation>
    </message>
    <message>
        <source>TEI elements that do not count</source>
        <translation>Éléments TEI à ignorer</translation>
    </message>
    <message>
        <source>The texts are divided into words already: split at spaces alone</source>
        <translation>Les textes sont déjà découpés en mots&#xa0;: ne couper qu’aux espaces</translation>
    </message>
    <message>
        <source>Try the files that were left aside again</source>
        <translation>Réessayer les fichiers écartés</translation>
    </message>
    <message>
        <source>Match the columns</source>
        <translation>Associer les colonnes</translation>
    </message>
    <message>
        <source>Say which column holds what. Where numbers head the columns, match only the sample size or the MFF.</source>
        <translation>Indiquez ce que contient chaque colonne. Si les colonnes ont des nombres pour en-têtes, n’associez que la taille d’échantillon ou les MFF.</translation>
    </message>
    <message>
        <source>A new corpus of the texts with the ticked values. It opens beside the whole.</source>
        <translation>Un nouveau corpus formé des textes ayant les valeurs cochées. Il s’ouvre à côté du corpus entier.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Joins each author&apos;s shorter texts into samples. A sample is held out whole.</source>
        <translation>Réunit les textes courts de chaque auteur en échantillons. Un échantillon est mis de côté en entier.</translation>
    </message>
    <message>
        <source>Words in a sample</source>
        <translation>Mots par échantillon</translation>
    </message>
    <message>
        <source>do not join</source>
        <translation>ne pas réunir</translation>
    </message>
    <message>
        <source>Gives the texts lemmas and tags with a tool on this computer. Your files are not changed, and a stopped run goes on where it was.</source>
        <translation>Ajoute lemmes et étiquettes aux textes avec un outil de cet ordinateur. Vos fichiers ne sont pas modifiés, et un traitement interrompu reprend là où il en était.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Model or command</source>
        <translation>Modèle ou commande</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>The Python that has spaCy, or the udpipe program. Leave it empty if that is on the path.</source>
        <translation>Le Python où spaCy est installé, ou le programme udpipe. Laissez vide s’il est dans le PATH.</translation>
    </message>
    <message>
        <source>Annotating…</source>
        <translation>Annotation…</translation>
    </message>
    <message>
        <source>Downloads the study&apos;s novels from ELTeC and verifies them. You can then compute any plain setting, and see features in context.</source>
        <translation>Télécharge les romans de l’étude depuis ELTeC et les vérifie. Vous pourrez alors calculer tout réglage de type «&#xa0;forme&#xa0;», et voir les traits en contexte.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Téléchargement…</translation>
    </message>
    <message>
        <source>Translating…</source>
        <translation>Traduction…</translation>
    </message>
    <message>
        <source>%1 characters will be sent to %2, and may be billed. Nothing has been sent yet.</source>
        <translation>%1 caractères seront envoyés à %2 et pourront être facturés. Rien n’a encore été envoyé.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Each translation becomes a corpus that keeps the authors and works. A stopped run goes on where it was.</source>
        <translation>Chaque traduction devient un corpus qui garde les auteurs et les œuvres. Un traitement interrompu reprend là où il en était.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Keep the key in the system&apos;s keychain</source>
        <translation>Garder la clé dans le trousseau du système</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Models to annotate with</source>
        <translation>Modèles d’annotation</translation>
    </message>
    <message>
        <source>Then compute all settings, with the left panel&apos;s method</source>
        <translation>Calculer ensuite tous les réglages, avec la méthode du volet gauche</translation>
    </message>
    <message>
        <source>as the corpus says</source>
        <translation>selon le corpus</translation>
    </message>
    <message>
        <source>from the keychain or the environment</source>
        <translation>du trousseau ou de l’environnement</translation>
    </message>
    <message>
        <source>Details of a cell</source>
        <translation>Détails d’une cellule</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusion</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Attribute a text with this setting</source>
        <translation>Attribuer un texte avec ce réglage</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy %1, with a 95% interval from %2 to %3. It rests on %n independent group(s) of texts, however many iterations ran.</source>
        <translation>
            <numerusform>Exactitude %1, avec un intervalle à 95&#xa0;% de %2 à %3. Elle repose sur %n groupe de textes indépendant, quel que soit le nombre d’itérations.</numerusform>
            <numerusform>Exactitude %1, avec un intervalle à 95&#xa0;% de %2 à %3. Elle repose sur %n groupes de textes indépendants, quel que soit le nombre d’itérations.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kappa %1: accuracy with luck taken out.</source>
        <translation>Kappa %1&#xa0;: l’exactitude corrigée du hasard.</translation>
    </message>
    <message>
        <source>Balanced accuracy %1: every class weighs the same.</source>
        <translation>Exactitude équilibrée %1&#xa0;: toutes les classes ont le même poids.</translation>
    </message>
    <message>
        <source>Baseline %1: always naming the largest class.</source>
        <translation>Référence %1&#xa0;: toujours désigner la plus grande classe.</translation>
    </message>
    <message>
        <source>by frequency</source>
        <translation>par fréquence</translation>
    </message>
    <message>
        <source>what sets %1 apart</source>
        <translation>ce qui distingue %1</translation>
    </message>
    <message>
        <source>Counted in the whole texts. Each sample has its own, slightly different, list.</source>
        <translation>Comptés dans les textes entiers. Chaque échantillon a sa propre liste, un peu différente.</translation>
    </message>
    <message>
        <source>Shows the features that pull hardest, and in which direction.</source>
        <translation>Montre les traits qui tirent le plus fort, et dans quelle direction.</translation>
    </message>
    <message>
        <source>Range starts at</source>
        <translation>Début de plage</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Threshold (%)</source>
        <translation>Seuil (%)</translation>
    </message>
    <message>
        <source>A branch needs more than this share of the trees.</source>
        <translation>Une branche doit figurer dans plus de cette part des arbres.</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrice</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Opposer</translation>
    </message>
    <message>
        <source>with</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Grouper par</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Save for %1</source>
        <translation>Enregistrer pour %1</translation>
    </message>
    <message>
        <source>Loadings</source>
        <translation>Saturations</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>That is the workspace itself. Choose another name.</source>
        <translation>C’est l’espace de travail lui-même. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Each corpus&apos;s mean accuracy, as in the paper&apos;s Figures 1 and 2.</source>
        <translation>L’exactitude moyenne de chaque corpus, comme dans les figures 1 et 2 de l’article.</translation>
    </message>
    <message>
        <source>Each corpus beside its translations.</source>
        <translation>Chaque corpus à côté de ses traductions.</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Tous les réglages</translation>
    </message>
    <message>
        <source>One corpus&apos;s heatmaps for every feature setting.</source>
        <translation>Les cartes de chaleur d’un corpus pour chaque réglage des traits.</translation>
    </message>
    <message>
        <source>Ranking of settings</source>
        <translation>Classement des réglages</translation>
    </message>
    <message>
        <source>One corpus&apos;s feature settings, best first.</source>
        <translation>Les réglages des traits d’un corpus, le meilleur en tête.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>7,000 to 9,000 (Figure 1)</source>
        <translation>7&#xa0;000 à 9&#xa0;000 (figure 1)</translation>
    </message>
    <message>
        <source>10,000 and full (Figure 2)</source>
        <translation>10&#xa0;000 et entier (figure 2)</translation>
    </message>
    <message>
        <source>others</source>
        <translation>autres</translation>
    </message>
    <message>
        <source>Compute what is missing</source>
        <translation>Calculer ce qui manque</translation>
    </message>
    <message>
        <source>Features from</source>
        <translation>Traits de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>A click opens in</source>
        <translation>Un clic ouvre dans</translation>
    </message>
    <message>
        <source>%1 (table)</source>
        <translation>%1 (tableau)</translation>
    </message>
    <message>
        <source>Wait for the work at the foot of the window to finish, or cancel it.</source>
        <translation>Attendez la fin de la tâche en bas de la fenêtre, ou annulez-la.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>encore %n minute environ</numerusform>
            <numerusform>encore %n minutes environ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n second(s) left</source>
        <translation>
            <numerusform>encore %n seconde environ</numerusform>
            <numerusform>encore %n secondes environ</numerusform>
        </translation>
    </message>
    <message>
        <source>In context</source>
        <translation>En contexte</translation>
    </message>
    <message>
        <source>With the texts on this computer, a feature opens in context.</source>
        <translation>Si les textes sont sur cet ordinateur, un trait s’ouvre en contexte.</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>Exporter la figure</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>Points par pouce</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>There is no figure here.</source>
        <translation>Il n’y a pas de figure ici.</translation>
    </message>
    <message>
        <source>Copy figure</source>
        <translation>Copier la figure</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copier le tableau</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message numerus="yes">
        <source>The check-up has %n finding(s).</source>
        <translation>
            <numerusform>Le bilan signale %n point.</numerusform>
            <numerusform>Le bilan signale %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a folder of texts</source>
        <translation>Ouvrir un dossier de textes</translation>
    </message>
    <message>
        <source>Open a workspace, results, an archive or texts</source>
        <translation>Ouvrir un espace de travail, des résultats, une archive ou des textes</translation>
    </message>
    <message>
        <source>Some work could not be saved to the workspace.</source>
        <translation>Une partie du travail n’a pas pu être enregistrée dans l’espace de travail.</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Lexique</translation>
    </message>
    <message>
        <source>About Stylomap</source>
        <translation>À propos de Stylomap</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Logiciel libre sous licence publique générale GNU, version 3, sans garantie.</translation>
    </message>
    <message>
        <source>The novels are from ELTeC, the European Literary Text Collection (COST Action Distant Reading). The study&apos;s lemmas and tags are model-labelled, and the interface&apos;s translations are model-made.</source>
        <translation>Les romans proviennent d’ELTeC, l’European Literary Text Collection (action COST Distant Reading). Les lemmes et étiquettes de l’étude et les traductions de l’interface sont produits par des modèles.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Synthèse</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Visite</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Nouvel espace de travail</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Copy methods paragraph</source>
        <translation>Copier le paragraphe de méthode</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Compute</source>
        <translation>&amp;Calculer</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Present on the other screen</source>
        <translation>Présenter sur l’autre écran</translation>
    </message>
    <message>
        <source>There is only one screen.</source>
        <translation>Il n’y a qu’un écran.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Precision: how often the classifier is right when it names this author. Recall: how many of the author&apos;s texts it finds. F1 combines the two.</source>
        <translation>Précision&#xa0;: la part des cas où le classifieur a raison quand il désigne cet auteur. Rappel&#xa0;: la part des textes de l’auteur qu’il retrouve. F1 combine les deux.</translation>
    </message>
    <message>
        <source>Nearest author, original held out</source>
        <translation>Auteur sans elle</translation>
    </message>
    <message>
        <source>Tick the disputed texts, or add one from a file, and press Attribute. The verdict is checked against the known texts, so it can also be that no author fits.</source>
        <translation>Cochez les textes disputés, ou ajoutez-en un depuis un fichier, puis cliquez sur «&#xa0;Attribuer&#xa0;». Le verdict est contrôlé sur les textes connus&#xa0;: il se peut donc aussi qu’aucun ne convienne.</translation>
    </message>
    <message>
        <source>first rule that applies</source>
        <translation>la première indication</translation>
    </message>
    <message>
        <source>“%1” has no words.</source>
        <translation>« %1 » ne contient aucun mot.</translation>
    </message>
    <message>
        <source>The disputed texts were kept out of the known set.</source>
        <translation>Les textes disputés ont été écartés des textes connus.</translation>
    </message>
    <message>
        <source>Their authors differ, so one of them may be mislabelled.</source>
        <translation>Leurs auteurs diffèrent : l’un d’eux est peut-être erroné.</translation>
    </message>
    <message>
        <source>Numbered files, such as Author_Title_1 or chapter_1, are grouped as slices of one work: %1.</source>
        <translation>Les fichiers numérotés, comme Auteur_Titre_1 ou chapitre_1, sont regroupés en tranches d’une même œuvre : %1.</translation>
    </message>
    <message>
        <source>Another program has changed this workspace since it was opened. To keep both versions, save this one under another name.</source>
        <translation>Un autre programme a modifié cet espace de travail depuis son ouverture. Pour garder les deux versions, enregistrez celle-ci sous un autre nom.</translation>
    </message>
    <message>
        <source>Even the nearest author, %1, is less like the text (%2) than a true author nearly always is here (%3).</source>
        <translation>Même l’auteur le plus proche, %1, ressemble moins au texte (%2) qu’un véritable auteur ne le fait presque toujours ici (%3).</translation>
    </message>
    <message>
        <source>Even the nearest author, %1, won only %2 of 100 trials against imposters. A true author nearly always wins %3 here.</source>
        <translation>Même l’auteur le plus proche, %1, n’a gagné que %2 essais sur 100 contre les imposteurs. Un véritable auteur en gagne presque toujours %3 ici.</translation>
    </message>
    <message>
        <source>“%1” could be one number or two. Leave out thousands separators, or put a semicolon between the two.</source>
        <translation>«&#xa0;%1&#xa0;» peut être un nombre ou deux. Omettez les séparateurs de milliers, ou mettez un point-virgule entre les deux.</translation>
    </message>
    <message>
        <source>Mean %</source>
        <translation>Moyenne, %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>mean recall by class %1</source>
        <translation>rappel moyen par classe %1</translation>
    </message>
    <message>
        <source>Effects need a column of metadata, such as the year or the genre. Add a metadata table.</source>
        <translation>Les effets demandent une colonne de métadonnées, comme l’année ou le genre. Ajoutez une table de métadonnées.</translation>
    </message>
    <message>
        <source>Fewer than three texts have a value in all the chosen columns.</source>
        <translation>Moins de trois textes ont une valeur dans toutes les colonnes choisies.</translation>
    </message>
    <message>
        <source>No text has a value in the column “%1”.</source>
        <translation>Aucun texte n’a de valeur dans la colonne « %1 ».</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Il y a : %1.</translation>
    </message>
    <message>
        <source>The column “%1” holds numbers, but also: %2. Correct these, or leave them blank.</source>
        <translation>La colonne « %1 » contient des nombres, mais aussi : %2. Corrigez ces valeurs ou laissez-les vides.</translation>
    </message>
    <message>
        <source>The number of authors differs: %1 against %2.</source>
        <translation>Le nombre d’auteurs diffère : %1 contre %2.</translation>
    </message>
    <message>
        <source>The works an author differ: %1 against %2.</source>
        <translation>Le nombre d’œuvres par auteur diffère : %1 contre %2.</translation>
    </message>
    <message numerus="yes">
        <source>Compared among %n candidates on each side.</source>
        <translation>
            <numerusform>Comparaison à %n candidat de chaque côté.</numerusform>
            <numerusform>Comparaison à %n candidats de chaque côté.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each author trains on %n work(s) on both sides.</source>
        <translation>
            <numerusform>Des deux côtés, chaque auteur est appris sur %n œuvre.</numerusform>
            <numerusform>Des deux côtés, chaque auteur est appris sur %n œuvres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Authors who have fewer works, and train on all: %1.</source>
        <translation>Auteurs qui ont moins d’œuvres et s’entraînent sur toutes : %1.</translation>
    </message>
    <message>
        <source>Texts not tested, since nothing by their author is trained on: %1.</source>
        <translation>Textes non testés, faute de texte d’entraînement de leur auteur : %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n candidates</source>
        <translation>
            <numerusform>%n candidat</numerusform>
            <numerusform>%n candidats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n training work(s)</source>
        <translation>
            <numerusform>%n œuvre d’entraînement</numerusform>
            <numerusform>%n œuvres d’entraînement</numerusform>
        </translation>
    </message>
    <message>
        <source>candidate authors</source>
        <translation>auteurs candidats</translation>
    </message>
    <message>
        <source>training works</source>
        <translation>œuvres d’entraînement</translation>
    </message>
    <message>
        <source>A control needs texts to train on or to test on.</source>
        <translation>Un témoin demande des textes d’entraînement ou de test.</translation>
    </message>
    <message>
        <source>Each iteration draws so many authors, and uses their texts alone.</source>
        <translation>Chaque itération tire ce nombre d’auteurs et n’utilise que leurs textes.</translation>
    </message>
    <message>
        <source>Each author is learnt from so many works, drawn at random.</source>
        <translation>Chaque auteur est appris sur ce nombre d’œuvres, tirées au hasard.</translation>
    </message>
    <message>
        <source>The column “%1” does not hold numbers.</source>
        <translation>La colonne « %1 » ne contient pas de nombres.</translation>
    </message>
    <message>
        <source>No text has “%1” in the column “%2”.</source>
        <translation>Aucun texte n’a « %1 » dans la colonne « %2 ».</translation>
    </message>
    <message>
        <source>The texts to train on are by fewer than two candidates.</source>
        <translation>Les textes d’entraînement sont de moins de deux candidats.</translation>
    </message>
    <message>
        <source>No text to test has another work of its author among those to train on.</source>
        <translation>Aucun texte de test n’a d’autre œuvre de son auteur parmi les textes d’entraînement.</translation>
    </message>
    <message>
        <source>“%1” is not a condition such as genre=novel or year&lt;1870.</source>
        <translation>« %1 » n’est pas une condition comme genre=novel ou year&lt;1870.</translation>
    </message>
    <message>
        <source>No text meets the condition “%1”.</source>
        <translation>Aucun texte ne remplit la condition « %1 ».</translation>
    </message>
    <message>
        <source>The corpus has too few candidates: %1.</source>
        <translation>Le corpus a trop peu de candidats : %1.</translation>
    </message>
    <message>
        <source>No author has so many works left to train on: %1 at most.</source>
        <translation>Il ne reste à aucun auteur autant d’œuvres pour l’entraînement : %1 au plus.</translation>
    </message>
    <message>
        <source>it is longer than the archive says</source>
        <translation>il est plus long que ne l’indique l’archive</translation>
    </message>
    <message>
        <source>It has more than %1 million cells, the limit for a table.</source>
        <translation>Le fichier compte plus de %1 millions de cellules, la limite pour un tableau.</translation>
    </message>
    <message>
        <source>Its numbers seem to be counts, not per cent: those of “%1” add up to %2. Divide each by its text&apos;s length in words, and multiply by 100.</source>
        <translation>Ces nombres semblent être des effectifs, non des pourcentages : ceux de « %1 » totalisent %2. Divisez chacun par le nombre de mots de son texte et multipliez par 100.</translation>
    </message>
    <message>
        <source>The syntax of %1 cannot be compared across languages: its labels (%2) are not those of Universal Dependencies. Annotate it with UDPipe.</source>
        <translation>La syntaxe de %1 ne peut pas être comparée d’une langue à l’autre : ses étiquettes (%2) ne sont pas celles d’Universal Dependencies. Annotez-le avec UDPipe.</translation>
    </message>
    <message>
        <source>These files in %1 may hold your own changes, so they were not replaced: %2. For new ones, move them away and run this again.</source>
        <translation>Ces fichiers de %1 contiennent peut-être vos modifications et n’ont donc pas été remplacés : %2. Pour en obtenir de nouveaux, déplacez-les et relancez.</translation>
    </message>
    <message>
        <source>%1 holds the translation of another text called %2. Choose an empty folder.</source>
        <translation>%1 contient la traduction d’un autre texte nommé %2. Choisissez un dossier vide.</translation>
    </message>
    <message>
        <source>%1 gave an empty translation of “%2” in %3. What is translated is kept: run this again to go on.</source>
        <translation>%1 a donné une traduction vide de « %2 » dans %3. Ce qui est traduit est conservé : relancez pour continuer.</translation>
    </message>
    <message>
        <source>%1 also holds texts that are not part of this translation: %2.</source>
        <translation>%1 contient aussi des textes qui ne font pas partie de cette traduction : %2.</translation>
    </message>
    <message>
        <source>%1 does not accept the key (%2).</source>
        <translation>%1 n’accepte pas la clé (%2).</translation>
    </message>
    <message>
        <source>%1 refuses access (%2).</source>
        <translation>%1 refuse l’accès (%2).</translation>
    </message>
    <message>
        <source>Each cell hides the texts&apos; authors, and asks a classifier to name them.</source>
        <translation>Chaque cellule cache les auteurs et demande à un classifieur de les nommer.</translation>
    </message>
    <message>
        <source>Each cell hides the texts&apos; classes, and asks a classifier to name them.</source>
        <translation>Chaque cellule cache les classes et demande à un classifieur de les nommer.</translation>
    </message>
    <message>
        <source>The right author is named %1 of the time for %2</source>
        <translation>Le bon auteur est trouvé dans %1 des cas (%2)</translation>
    </message>
    <message>
        <source>The right class is named %1 of the time for %2</source>
        <translation>La bonne classe est trouvée dans %1 des cas (%2)</translation>
    </message>
    <message>
        <source>Mean of all cells.</source>
        <translation>Moyenne de toutes les cellules.</translation>
    </message>
    <message>
        <source>character %1-grams</source>
        <translation>%1-grammes de caractères</translation>
    </message>
    <message>
        <source>word %1-grams</source>
        <translation>%1-grammes de mots</translation>
    </message>
    <message>
        <source>lemmas</source>
        <translation>lemmes</translation>
    </message>
    <message>
        <source>%1 %2-grams</source>
        <translation>%2-grammes (%1)</translation>
    </message>
    <message>
        <source>the left panel</source>
        <translation>volet gauche</translation>
    </message>
    <message>
        <source>the right panel</source>
        <translation>volet droit</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Rien à comparer pour l’instant</translation>
    </message>
    <message>
        <source>Means of different cells, so no fair comparison.</source>
        <translation>Moyennes de cellules différentes : la comparaison n’est pas équitable.</translation>
    </message>
    <message numerus="yes">
        <source>Mean of the %n cell(s) that both panels have.</source>
        <translation>
            <numerusform>Valeur de %n cellule commune.</numerusform>
            <numerusform>Moyenne des %n cellules communes.</numerusform>
        </translation>
    </message>
    <message>
        <source>With so few texts, the gap may be chance.</source>
        <translation>Avec si peu de textes, l’écart peut être dû au hasard.</translation>
    </message>
    <message>
        <source>The right author is named %1 of the time for %2, and %3 for %4</source>
        <translation>Le bon auteur est trouvé dans %1 des cas (%2), contre %3 (%4)</translation>
    </message>
    <message>
        <source>The right class is named %1 of the time for %2, and %3 for %4</source>
        <translation>La bonne classe est trouvée dans %1 des cas (%2), contre %3 (%4)</translation>
    </message>
    <message>
        <source>Each cell is left minus right, in percentage points.</source>
        <translation>Chaque cellule donne gauche moins droite, en points de pourcentage.</translation>
    </message>
    <message>
        <source>No cell shows a clear difference between %1 and %2</source>
        <translation>Aucune cellule ne montre d’écart net : %1 et %2</translation>
    </message>
    <message>
        <source>%1 of %2 cells clearly favour %3, and %4 favour %5</source>
        <translation>Nettement en tête : %3 dans %1 cellules sur %2, %5 dans %4</translation>
    </message>
    <message>
        <source>Mean accuracy is %1 for %2</source>
        <translation>L’exactitude moyenne est de %1 (%2)</translation>
    </message>
    <message>
        <source>Mean accuracy ranges from %1 for %2 to %3 for %4</source>
        <translation>L’exactitude moyenne va de %1 (%2) à %3 (%4)</translation>
    </message>
    <message>
        <source>whole text</source>
        <translation>texte entier</translation>
    </message>
    <message>
        <source>Words taken from each text</source>
        <translation>Mots pris dans chaque texte</translation>
    </message>
    <message>
        <source>Characters taken from each text</source>
        <translation>Caractères pris dans chaque texte</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>hasard</translation>
    </message>
    <message>
        <source>Guessing is what always naming the author with the most works would score.</source>
        <translation>Le hasard est le score obtenu en nommant toujours l’auteur qui a le plus d’œuvres.</translation>
    </message>
    <message>
        <source>guessing: %1</source>
        <translation>hasard : %1</translation>
    </message>
    <message>
        <source>Most frequent features used</source>
        <translation>Nombre de traits les plus fréquents</translation>
    </message>
    <message>
        <source>Most frequent words used</source>
        <translation>Nombre de mots les plus fréquents</translation>
    </message>
    <message>
        <source>A linked selector changes in both panels at once.</source>
        <translation>Un sélecteur lié change dans les deux volets à la fois.</translation>
    </message>
    <message>
        <source>side by side</source>
        <translation>côte à côte</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>différence</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>classifieur</translation>
    </message>
    <message>
        <source>A classifier learns each author&apos;s habits from the other texts, and gives the hidden text to the author whom it fits best.</source>
        <translation>Un classifieur apprend les habitudes de chaque auteur sur les autres textes, et donne le texte caché à l’auteur auquel il ressemble le plus.</translation>
    </message>
    <message>
        <source>Point at a cell</source>
        <translation>Survolez une cellule</translation>
    </message>
    <message>
        <source>Click another cell to keep it</source>
        <translation>Un clic retient une cellule</translation>
    </message>
    <message>
        <source>Click for the mistakes and the words</source>
        <translation>Cliquez pour les erreurs et les mots</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>équilibrée</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>juste</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n classe</numerusform>
            <numerusform>%n classes</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual rows</source>
        <translation>Lignes habituelles</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>lié</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Cells in each mean</source>
        <translation>Cellules de chaque moyenne</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Faire la visite</translation>
    </message>
    <message>
        <source>Open your own texts</source>
        <translation>Ouvrir vos textes</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Ouvrir un espace de travail</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Open texts</source>
        <translation>Ouvrir des textes</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Quitter la présentation</translation>
    </message>
    <message>
        <source>Stylomap tells authors apart by their style. Below is a study of novels.</source>
        <translation>Stylomap reconnaît les auteurs à leur style. Voici une étude de romans.</translation>
    </message>
    <message>
        <source>archive&apos;s header</source>
        <translation>en-tête de l’archive</translation>
    </message>
    <message>
        <source>The lines that Project Gutenberg or another archive puts before a text.</source>
        <translation>Les lignes que le projet Gutenberg ou une autre archive place avant un texte.</translation>
    </message>
    <message>
        <source>These texts have several authors, so they count as disputed and take no part in grids: %1.</source>
        <translation>Ces textes ont plusieurs auteurs ; ils comptent donc comme contestés et n’entrent pas dans les grilles : %1.</translation>
    </message>
    <message>
        <source>These files are not read: %1. Of each: %2</source>
        <translation>Ces fichiers ne sont pas lus : %1. Pour chacun : %2</translation>
    </message>
    <message>
        <source>These texts were once saved in the wrong encoding, so their words break at signs such as “%1”: %2. Get them anew from their source.</source>
        <translation>Ces textes ont un jour été enregistrés dans le mauvais encodage ; leurs mots se coupent donc à des signes comme « %1 » : %2. Reprenez-les à leur source.</translation>
    </message>
    <message>
        <source>Is the language of these texts %1? Nothing states it, so its words may count in two spellings: %2.</source>
        <translation>La langue de ces textes est-elle : %1 ? Rien ne l’indique, et ses mots peuvent donc compter sous deux graphies : %2.</translation>
    </message>
    <message>
        <source>Set the language</source>
        <translation>Indiquer la langue</translation>
    </message>
    <message>
        <source>Only the texts of %1 come from another source (%2) than most (%3). Its habits could pass for that author&apos;s style.</source>
        <translation>Seuls les textes de %1 viennent d’une autre source (%2) que la plupart (%3). Ses usages pourraient passer pour le style de cet auteur.</translation>
    </message>
    <message>
        <source>Only the texts of %1 are in another spelling, as with “%2” for “%3”. That could pass for the author&apos;s style.</source>
        <translation>Seuls les textes de %1 ont une autre graphie, comme « %2 » pour « %3 ». Cela pourrait passer pour le style de l’auteur.</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>latin</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>roumain</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>turc</translation>
    </message>
    <message>
        <source>It holds no text, or is XML but not TEI with a &lt;body&gt;.</source>
        <translation>Il ne contient pas de texte, ou c’est du XML mais pas du TEI avec un &lt;body&gt;.</translation>
    </message>
    <message>
        <source>One of its character references is not valid.</source>
        <translation>Une de ses références de caractère n’est pas valide.</translation>
    </message>
    <message>
        <source>Some of its text is in a part that cannot be read. Open it in Word and save it again.</source>
        <translation>Une partie de son texte se trouve dans un élément illisible. Ouvrez-le dans Word et enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>It includes %1, which is not in the corpus. Open the folder that holds both.</source>
        <translation>Il inclut %1, qui n’est pas dans le corpus. Ouvrez le dossier qui contient les deux.</translation>
    </message>
    <message>
        <source>It has no element with the xml:id “%1”.</source>
        <translation>Il n’a pas d’élément dont l’xml:id soit « %1 ».</translation>
    </message>
    <message>
        <source>Its entities or includes expand to more than ten times its size.</source>
        <translation>Ses entités ou inclusions font plus de dix fois sa taille.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>(the rest, which is left out)</source>
        <translation>(le reste, qui est laissé de côté)</translation>
    </message>
    <message>
        <source>A table of texts needs a column called “text”.</source>
        <translation>Un tableau de textes doit avoir une colonne nommée « text ».</translation>
    </message>
    <message>
        <source>No text starts at “%1”.</source>
        <translation>Aucun texte ne commence à « %1 ».</translation>
    </message>
    <message>
        <source>It stands apart from the texts, and seems to be about them. If it is one, move it among them.</source>
        <translation>Le fichier est à l’écart des textes et semble parler d’eux. S’il en est un, placez-le parmi eux.</translation>
    </message>
    <message>
        <source>It needs a first row that names its columns, such as “author” and “text”.</source>
        <translation>Il lui faut une première ligne qui nomme ses colonnes, comme « author » et « text ».</translation>
    </message>
    <message>
        <source>A spelling dictionary gives lemmas, but no tags. Annotate the corpus with spaCy or UDPipe.</source>
        <translation>Un dictionnaire orthographique donne des lemmes, mais pas d’étiquettes. Annotez le corpus avec spaCy ou UDPipe.</translation>
    </message>
    <message>
        <source>Apostrophes and hyphens divide words, so these entries stand for their parts: %1.</source>
        <translation>Les apostrophes et les traits d’union séparent les mots ; ces entrées valent donc pour leurs parties : %1.</translation>
    </message>
    <message>
        <source>These entries of the word list match nothing, since none is one feature of %1: %2.</source>
        <translation>Ces entrées de la liste ne correspondent à rien, car aucune n’est un seul trait de « %1 » : %2.</translation>
    </message>
    <message>
        <source>spelling dictionary (Hunspell)</source>
        <translation>dictionnaire orthographique (Hunspell)</translation>
    </message>
    <message>
        <source>A language such as hu, or a dictionary&apos;s .dic file.</source>
        <translation>Une langue comme hu, ou le fichier .dic d’un dictionnaire.</translation>
    </message>
    <message>
        <source>Gives lemmas but no tags, and less exactly than a tagger does.</source>
        <translation>Donne des lemmes mais pas d’étiquettes, avec moins de précision qu’un étiqueteur.</translation>
    </message>
    <message>
        <source>Type the texts&apos; language, such as hu.</source>
        <translation>Saisissez la langue des textes, par exemple hu.</translation>
    </message>
    <message>
        <source>The dictionary %1 is on this computer: nothing needs to be installed.</source>
        <translation>Le dictionnaire %1 est sur cet ordinateur : il n’y a rien à installer.</translation>
    </message>
    <message>
        <source>spaCy&apos;s makers have no model for this language. UDPipe has models for more.</source>
        <translation>Les auteurs de spaCy n’ont pas de modèle pour cette langue. UDPipe en couvre davantage.</translation>
    </message>
    <message>
        <source>Gives lemmas and tags. If you do not have it, install Python from python.org, and run these two commands in a terminal:</source>
        <translation>Donne des lemmes et des étiquettes. Si vous ne l’avez pas, installez Python depuis python.org et exécutez ces deux commandes dans un terminal :</translation>
    </message>
    <message>
        <source>Gives lemmas and tags. If you do not have it, download the program and your language&apos;s model from %1, unpack them, and name the two files here.</source>
        <translation>Donne des lemmes et des étiquettes. Si vous ne l’avez pas, téléchargez le programme et le modèle de votre langue depuis %1, décompressez-les et indiquez les deux fichiers ici.</translation>
    </message>
    <message>
        <source>No spelling dictionary for this language was found. In LibreOffice, add one under Tools &gt; Options &gt; Languages &gt; Writing Aids &gt; Get more dictionaries online; or on Debian run: %1</source>
        <translation>Aucun dictionnaire orthographique n’a été trouvé pour cette langue. Dans LibreOffice, ajoutez-en un via Outils &gt; Options &gt; Langues &gt; Linguistique &gt; Obtenir plus de dictionnaires en ligne ; ou, sous Debian, exécutez : %1</translation>
    </message>
    <message>
        <source>The dictionary knows under half of its words. Choose one for its language, or leave it out.</source>
        <translation>Le dictionnaire connaît moins de la moitié de ses mots. Choisissez-en un pour sa langue, ou laissez ce texte de côté.</translation>
    </message>
    <message>
        <source>Headings of level %1</source>
        <translation>Titres de niveau %1</translation>
    </message>
    <message>
        <source>Divisions of the type “%1”</source>
        <translation>Divisions de type « %1 »</translation>
    </message>
    <message>
        <source>Lines after %1 empty ones</source>
        <translation>Lignes précédées de %1 lignes vides</translation>
    </message>
    <message>
        <source>Lines like “%1”</source>
        <translation>Lignes comme « %1 »</translation>
    </message>
    <message>
        <source>Lines in capitals</source>
        <translation>Lignes en capitales</translation>
    </message>
    <message>
        <source>“%1” is not a regular expression: %2.</source>
        <translation>« %1 » n’est pas une expression régulière : %2.</translation>
    </message>
    <message>
        <source>It holds more than %1 texts, which is the limit.</source>
        <translation>Le fichier contient plus de %1 textes, ce qui est la limite.</translation>
    </message>
    <message>
        <source>Line %1 is not a JSON object.</source>
        <translation>La ligne %1 n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>Its fonts do not say which letters they show. Run text recognition (OCR) on it first.</source>
        <translation>Ses polices n’indiquent pas quelles lettres elles affichent. Appliquez-lui d’abord une reconnaissance de texte (OCR).</translation>
    </message>
    <message>
        <source>It holds pictures of pages, and little or no text. Run text recognition (OCR) on it first.</source>
        <translation>Le fichier contient des images de pages, et peu ou pas de texte. Appliquez-lui d’abord une reconnaissance de texte (OCR).</translation>
    </message>
    <message>
        <source>It needs a password. Save a copy without one.</source>
        <translation>Le fichier exige un mot de passe. Enregistrez-en une copie sans mot de passe.</translation>
    </message>
    <message>
        <source>It is not a PDF, or it is damaged or cut short.</source>
        <translation>Ce n’est pas un PDF, ou il est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>It has more than %1 pages, which is the limit.</source>
        <translation>Le fichier compte plus de %1 pages, ce qui est la limite.</translation>
    </message>
    <message>
        <source>The document is damaged: its letters are not those of code page %1.</source>
        <translation>Le document est endommagé : ses lettres ne sont pas celles de la page de codes %1.</translation>
    </message>
    <message>
        <source>It is not %1, although its name says so.</source>
        <translation>Ce n’est pas du %1, bien que son nom l’indique.</translation>
    </message>
    <message>
        <source>Split into texts</source>
        <translation>Diviser en textes</translation>
    </message>
    <message>
        <source>For files that hold many poems, letters or essays. Each heading becomes a title, and does not count. Your files are not changed.</source>
        <translation>Pour les fichiers qui contiennent de nombreux poèmes, lettres ou essais. Chaque intitulé devient un titre et ne compte pas. Vos fichiers ne sont pas modifiés.</translation>
    </message>
    <message>
        <source>A new text starts at</source>
        <translation>Un nouveau texte commence à</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Premiers mots</translation>
    </message>
    <message>
        <source>The same places as now</source>
        <translation>Les mêmes endroits qu’à présent</translation>
    </message>
    <message>
        <source>Lines that begin with words that I type</source>
        <translation>Lignes commençant par des mots que je saisis</translation>
    </message>
    <message>
        <source>Nowhere: each file is one text</source>
        <translation>Nulle part : chaque fichier est un texte</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Diviser</translation>
    </message>
    <message>
        <source>The text as it was read</source>
        <translation>Le texte tel qu’il a été lu</translation>
    </message>
    <message>
        <source>Words that count: %1. Words that do not, in grey and struck out: %2.</source>
        <translation>Mots comptés : %1. Mots non comptés, en gris et barrés : %2.</translation>
    </message>
    <message>
        <source>Next dropped part</source>
        <translation>Passage écarté suivant</translation>
    </message>
    <message>
        <source>Name a disputed text: every text here has an author.</source>
        <translation>Indiquez un texte contesté : ici, chaque texte a un auteur.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>No data for %1.</source>
        <translation>Pas de données pour %1.</translation>
    </message>
    <message>
        <source>They were in %1.</source>
        <translation>Ils étaient dans %1.</translation>
    </message>
    <message>
        <source>No data: no stored grid has these settings, rows and columns.</source>
        <translation>Pas de données : aucune grille enregistrée n&apos;a ces réglages, lignes et colonnes.</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>Cartes de chaleur</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Carte de chaleur</translation>
    </message>
    <message>
        <source>Louvain communities: %1.</source>
        <translation>Communautés de Louvain : %1.</translation>
    </message>
    <message>
        <source>PC%1: %2% of the variance.</source>
        <translation>PC%1 : %2% de la variance.</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>Fréquences</translation>
    </message>
    <message>
        <source>The clusters cannot be checked against the authors: that needs two authors, and one with two texts.</source>
        <translation>Les groupes ne peuvent être comparés aux auteurs : il faut deux auteurs, dont un avec deux textes.</translation>
    </message>
    <message>
        <source>The texts were not at hand, so this was computed from the stored frequencies of the %1 commonest features.</source>
        <translation>Les textes n&apos;étaient pas disponibles : le calcul part des fréquences enregistrées des %1 traits les plus fréquents.</translation>
    </message>
    <message>
        <source>No feature is left.</source>
        <translation>Il ne reste aucun trait.</translation>
    </message>
    <message>
        <source>Only %1 features are at hand, and all are used.</source>
        <translation>Seuls %1 traits sont disponibles, et tous sont utilisés.</translation>
    </message>
    <message>
        <source>The grid is kept, but not the whole texts&apos; frequencies. %1</source>
        <translation>La grille est conservée, mais pas les fréquences des textes entiers. %1</translation>
    </message>
    <message>
        <source>Name the first of the two groups.</source>
        <translation>Indiquez le premier des deux groupes.</translation>
    </message>
    <message>
        <source>Zeta</source>
        <translation>Zeta</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 n&apos;est pas entre %2 et %3.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>« %1 » n&apos;est pas un nombre entier.</translation>
    </message>
    <message>
        <source>“%1” needs an equals sign.</source>
        <translation>« %1 » doit contenir un signe égal.</translation>
    </message>
    <message>
        <source>The first of the numbers of features that are tried.</source>
        <translation>Le premier des nombres de traits essayés.</translation>
    </message>
    <message>
        <source>Leaves out personal, possessive and reflexive pronouns.</source>
        <translation>Écarte les pronoms personnels, possessifs et réfléchis.</translation>
    </message>
    <message>
        <source>The language of the pronouns, where the corpus does not say.</source>
        <translation>La langue des pronoms, si le corpus ne l&apos;indique pas.</translation>
    </message>
    <message>
        <source>A setting with several values gives the rows. With none, this one does.</source>
        <translation>Un réglage à plusieurs valeurs donne les lignes. À défaut, c&apos;est celui-ci.</translation>
    </message>
    <message>
        <source>The language that is tested. Unless set, it is the rarest.</source>
        <translation>La langue testée. Par défaut, la plus rare.</translation>
    </message>
    <message>
        <source>How many of the nearest texts vote.</source>
        <translation>Combien des textes les plus proches votent.</translation>
    </message>
    <message>
        <source>How the difference between two texts is measured.</source>
        <translation>Comment l&apos;écart entre deux textes est mesuré.</translation>
    </message>
    <message>
        <source>How clusters are joined.</source>
        <translation>Comment les groupes sont réunis.</translation>
    </message>
    <message>
        <source>Whether frequent features weigh more than rare ones.</source>
        <translation>Si les traits fréquents pèsent plus que les rares.</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Axes</translation>
    </message>
    <message>
        <source>How many axes the table has. The figure shows the first two.</source>
        <translation>Le nombre d&apos;axes du tableau. La figure montre les deux premiers.</translation>
    </message>
    <message>
        <source>The metadata that gives the texts their colours in the figure.</source>
        <translation>La métadonnée qui donne leur couleur aux textes dans la figure.</translation>
    </message>
    <message>
        <source>Communities</source>
        <translation>Communautés</translation>
    </message>
    <message>
        <source>Colours the texts by the community that they fall in.</source>
        <translation>Colore les textes selon leur communauté.</translation>
    </message>
    <message>
        <source>The metadata that gives the two groups.</source>
        <translation>La métadonnée qui définit les deux groupes.</translation>
    </message>
    <message>
        <source>The first group.</source>
        <translation>Le premier groupe.</translation>
    </message>
    <message>
        <source>The second group. Unless set, it is all the others.</source>
        <translation>Le second groupe. Par défaut, tous les autres.</translation>
    </message>
    <message>
        <source>Segment length</source>
        <translation>Longueur des segments</translation>
    </message>
    <message>
        <source>The texts are cut into segments of this many words or characters.</source>
        <translation>Les textes sont découpés en segments de ce nombre de mots ou de caractères.</translation>
    </message>
    <message>
        <source>What the figure shows.</source>
        <translation>Ce que montre la figure.</translation>
    </message>
    <message>
        <source>Features from each end</source>
        <translation>Traits de chaque extrémité</translation>
    </message>
    <message>
        <source>How many features the table lists for each group.</source>
        <translation>Combien de traits le tableau donne pour chaque groupe.</translation>
    </message>
    <message>
        <source>“%1” has no setting “%2”.</source>
        <translation>« %1 » n&apos;a pas de réglage « %2 ».</translation>
    </message>
    <message>
        <source>Only one of these can have several values: %1.</source>
        <translation>Un seul de ces réglages peut avoir plusieurs valeurs : %1.</translation>
    </message>
    <message>
        <source>The language of the pronouns is not known. Name it.</source>
        <translation>La langue des pronoms est inconnue. Indiquez-la.</translation>
    </message>
    <message>
        <source>This was computed under method revision %1. Today&apos;s revision %2 may give other numbers.</source>
        <translation>Ceci a été calculé avec la révision %1 de la méthode. La révision actuelle, %2, peut donner d&apos;autres chiffres.</translation>
    </message>
    <message>
        <source>It is a folder. A workspace is a file, as in study.stylomap.</source>
        <translation>C&apos;est un dossier. Un espace de travail est un fichier, comme study.stylomap.</translation>
    </message>
    <message>
        <source>This is the start of a table of %1 rows and %2 columns.</source>
        <translation>Ceci est le début d&apos;un tableau de %1 lignes et %2 colonnes.</translation>
    </message>
    <message>
        <source>The share of one group&apos;s segments that hold the feature, less the other&apos;s.</source>
        <translation>La part des segments d&apos;un groupe qui contiennent le trait, moins celle de l&apos;autre.</translation>
    </message>
    <message>
        <source>Each point is a segment. The markers were chosen on these same segments, so the groups part more than new texts would.</source>
        <translation>Chaque point est un segment. Les marqueurs ont été choisis sur ces mêmes segments : les groupes se séparent donc plus que ne le feraient de nouveaux textes.</translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation>Recalculer</translation>
    </message>
    <message>
        <source>There is no result here.</source>
        <translation>Il n&apos;y a pas de résultat ici.</translation>
    </message>
    <message>
        <source>It cannot be replaced. If it is open in another program, close it there.</source>
        <translation>Le fichier ne peut pas être remplacé. S’il est ouvert dans un autre programme, fermez-le.</translation>
    </message>
    <message>
        <source>Authors whose texts form a branch of their own: %1 of %2</source>
        <translation>Auteurs dont les textes forment leur propre branche : %1 sur %2</translation>
    </message>
    <message>
        <source>Texts that are nearest to another work by their author: %1 of %2</source>
        <translation>Textes dont le plus proche est du même auteur : %1 sur %2</translation>
    </message>
    <message>
        <source>This map shows %1 of how the texts differ</source>
        <translation>Cette carte montre %1 des différences entre les textes</translation>
    </message>
    <message numerus="yes">
        <source>The texts fall into %n group(s)</source>
        <translation>
            <numerusform>Les textes forment %n groupe</numerusform>
            <numerusform>Les textes forment %n groupes</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 sorts these texts best by author</source>
        <translation>En moyenne, %1 classe le mieux ces textes par auteur</translation>
    </message>
    <message>
        <source>%1 favours “%2” most, and avoids “%3”</source>
        <translation>%1 préfère surtout « %2 » et évite « %3 »</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Chercher un mot</translation>
    </message>
    <message>
        <source>How often each author and each text uses it, and where.</source>
        <translation>Combien de fois chaque auteur et chaque texte l’emploient, et où.</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) without an author</source>
        <translation>
            <numerusform>%n texte sans auteur</numerusform>
            <numerusform>%n textes sans auteur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 by %n author(s)</source>
        <translation>
            <numerusform>%1 de %n auteur</numerusform>
            <numerusform>%1 de %n auteurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n without an author</source>
        <translation>
            <numerusform>%1, et %n sans auteur</numerusform>
            <numerusform>%1, et %n sans auteur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n work(s).</source>
        <translation>
            <numerusform>%n œuvre.</numerusform>
            <numerusform>%n œuvres.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2 words; the median is %3.</source>
        <translation>De %1 à %2 mots ; la médiane est de %3.</translation>
    </message>
    <message>
        <source>Type a word, or up to five in a row.</source>
        <translation>Tapez un mot, ou jusqu’à cinq à la suite.</translation>
    </message>
    <message>
        <source>Type up to five characters.</source>
        <translation>Tapez jusqu’à cinq caractères.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not among the %n feature(s) whose frequencies are at hand. With the texts, any can be looked up.</source>
        <translation>
            <numerusform>« %1 » n’est pas le seul trait (%n) dont on a la fréquence. Avec les textes, on peut tous les chercher.</numerusform>
            <numerusform>« %1 » n’est pas parmi les %n traits dont on a les fréquences. Avec les textes, on peut tous les chercher.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” does not occur in these texts</source>
        <translation>« %1 » n’apparaît pas dans ces textes</translation>
    </message>
    <message>
        <source>“%1” is most frequent in %2: %3 in 10,000</source>
        <translation>« %1 » est le plus fréquent chez %2 : %3 sur 10 000</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Radial</translation>
    </message>
    <message>
        <source>Draws the tree around its centre, as stylo does.</source>
        <translation>Dessine l’arbre autour de son centre, comme stylo.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>A word, or up to five in a row. Unless set, it is the most frequent feature.</source>
        <translation>Un mot, ou jusqu’à cinq à la suite. Par défaut, le trait le plus fréquent.</translation>
    </message>
    <message>
        <source>by author</source>
        <translation>par auteur</translation>
    </message>
    <message>
        <source>by text</source>
        <translation>par texte</translation>
    </message>
    <message>
        <source>Words in each text</source>
        <translation>Mots par texte</translation>
    </message>
    <message>
        <source>“%1” in every 10,000</source>
        <translation>« %1 » pour 10 000</translation>
    </message>
    <message>
        <source>Read up a column. Averaged over 100 to 1,000 features, English rises from 44% with 5,000 words to 62% with 10,000, and to 84% with whole novels. French does much the same.</source>
        <translation>Lisez une colonne de bas en haut. En moyenne de 100 à 1&#xa0;000 traits, l’anglais passe de 44&#xa0;% avec 5&#xa0;000 mots à 62&#xa0;% avec 10&#xa0;000, puis à 84&#xa0;% avec les romans entiers. Le français fait à peu près de même.</translation>
    </message>
    <message>
        <source>With 5,000 words, Hungarian averages 75% and French 48%. But these corpora also differ in authors, genres and years, so language may not be the cause. That is why the paper turns to translations.</source>
        <translation>Avec 5&#xa0;000 mots, le hongrois atteint 75&#xa0;% en moyenne et le français 48&#xa0;%. Mais ces corpus diffèrent aussi par les auteurs, les genres et les années&#xa0;: la langue n’en est peut-être pas la cause. C’est pourquoi l’article se tourne vers les traductions.</translation>
    </message>
    <message>
        <source>The right panel counts runs of three letters. On whole English novels they average 91%, against 84% for words. That is two novels of thirty, too few to be sure of. Below the top row the sizes count different things.</source>
        <translation>Le volet droit compte des suites de trois lettres. Sur les romans anglais entiers, elles atteignent 91&#xa0;% en moyenne, contre 84&#xa0;% pour les mots. Cela fait deux romans sur trente, trop peu pour être sûr. Sous la ligne du haut, les tailles ne comptent pas la même chose.</translation>
    </message>
    <message>
        <source>Colour now shows kappa. Among ten authors, guessing is right one time in ten, and kappa takes that luck out. In the marked English cell an accuracy of 28% is a kappa of only 0.20.</source>
        <translation>La couleur montre maintenant le kappa. Parmi dix auteurs, on devine juste une fois sur dix, et le kappa retire cette part de hasard. Dans la cellule anglaise marquée, une exactitude de 28&#xa0;% donne un kappa de 0,20 seulement.</translation>
    </message>
    <message>
        <source>The paper translated each corpus with DeepL, and accuracy fell: from 86% to 60–70% for Hungarian, from 76% to 50% for Ukrainian, from 50% to 30–40% for English, and by about 10 points for French. We do not have those translations. These panels show two of the originals.</source>
        <translation>Dans l’article, chaque corpus a été traduit avec DeepL, et l’exactitude a baissé&#xa0;: de 86&#xa0;% à 60–70&#xa0;% pour le hongrois, de 76&#xa0;% à 50&#xa0;% pour l’ukrainien, de 50&#xa0;% à 30–40&#xa0;% pour l’anglais, et d’environ 10 points pour le français. Nous n’avons pas ces traductions. Ces volets montrent deux des originaux.</translation>
    </message>
    <message>
        <source>We translated English and French with Apertium, which works by rules and not like DeepL. This is French minus French in Spanish: the dots say that no cell really differs. At 10,000 words and whole novels, none of our four translations loses more than 3 points. Thirty novels cannot rule out a loss of about 10 points.</source>
        <translation>Nous avons traduit l’anglais et le français avec Apertium, qui procède par règles, à la différence de DeepL. Voici le français moins le français en espagnol&#xa0;: les points indiquent qu’aucune cellule ne diffère réellement. À 10&#xa0;000 mots et sur les romans entiers, aucune de nos quatre traductions ne perd plus de 3 points. Trente romans ne permettent pas d’exclure une perte d’environ 10 points.</translation>
    </message>
    <message>
        <source>Each bar sums up a whole heatmap. The whiskers show how sure that is, and the dashed line what guessing would score. A click opens a bar&apos;s heatmap.</source>
        <translation>Chaque barre résume toute une carte. Les moustaches montrent la marge d’erreur, et les tirets le score du hasard. Un clic ouvre la carte d’une barre.</translation>
    </message>
    <message>
        <source>These are the texts behind the English heatmap. With your own, the check-up here finds what would spoil a result, such as a duplicate or a name that is spelled two ways.</source>
        <translation>Voici les textes de la carte anglaise. Sur les vôtres, le bilan repère ce qui fausserait un résultat, comme un doublon ou un nom écrit de deux façons.</translation>
    </message>
    <message>
        <source>Here the method is put to use. Choose a text as disputed, and it gets a verdict, with how often such verdicts are right on the known texts.</source>
        <translation>Ici, la méthode est mise en œuvre. Désignez un texte comme contesté : il reçoit un verdict, avec la fréquence à laquelle ces verdicts sont justes sur les textes connus.</translation>
    </message>
    <message>
        <source>Trees and maps arrange the texts by likeness, without knowing who wrote them. Each author keeps one colour in every view. You can also look up any word here.</source>
        <translation>Arbres et cartes rangent les textes par ressemblance, sans connaître leurs auteurs. Chaque auteur garde sa couleur dans toutes les vues. Vous pouvez aussi y chercher un mot.</translation>
    </message>
    <message>
        <source>Choose a text to see its first and last words.</source>
        <translation>Choisissez un texte pour voir ses premiers et derniers mots.</translation>
    </message>
    <message>
        <source>Read the text</source>
        <translation>Lire le texte</translation>
    </message>
    <message>
        <source>all clear</source>
        <translation>rien à signaler</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n constat</numerusform>
            <numerusform>%n constats</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a text</source>
        <translation>Chercher un texte</translation>
    </message>
    <message>
        <source>in context</source>
        <translation>en contexte</translation>
    </message>
    <message>
        <source>Places from all over the texts, %1 at most.</source>
        <translation>Des passages pris dans tous les textes, %1 au plus.</translation>
    </message>
    <message>
        <source>Choose a feature or type any word, to see who uses it and where.</source>
        <translation>Choisissez un trait ou tapez un mot, pour voir qui l’emploie et où.</translation>
    </message>
    <message>
        <source>%1 is unlike all the known texts</source>
        <translation>%1 ne ressemble à aucun des textes connus</translation>
    </message>
    <message>
        <source>%1 reads like %2</source>
        <translation>%1 se lit comme %2</translation>
    </message>
    <message>
        <source>%1 does not read like %2</source>
        <translation>%1 ne se lit pas comme %2</translation>
    </message>
    <message>
        <source>%1 may or may not be by %2</source>
        <translation>%1 est peut-être de %2, peut-être pas</translation>
    </message>
    <message>
        <source>%1 reads like none of the candidates</source>
        <translation>%1 ne se lit comme aucun des candidats</translation>
    </message>
    <message>
        <source>%1 is nearest to %2, but that is no proof</source>
        <translation>%1 est plus proche de %2, mais ce n’est pas une preuve</translation>
    </message>
    <message>
        <source>No feature is left that varies between the known texts. Lower the start rank or the culling, or shorten the lists.</source>
        <translation>Il ne reste aucun trait qui varie entre les textes connus. Baissez le rang de départ ou l’élagage, ou raccourcissez les listes.</translation>
    </message>
    <message>
        <source>There are no known texts by “%1”. The authors are: %2.</source>
        <translation>Il n’y a aucun texte connu de « %1 ». Les auteurs sont : %2.</translation>
    </message>
    <message>
        <source>A suspect is tried against imposters, who are no candidates. Ask for a suspect or for a closed set.</source>
        <translation>Un suspect est confronté à des imposteurs, qui ne sont pas des candidats. Demandez un suspect ou un ensemble fermé.</translation>
    </message>
    <message>
        <source>The ridge method needs the texts. A frequency table can use the profile method.</source>
        <translation>La méthode ridge a besoin des textes. Une table de fréquences peut utiliser la méthode du profil.</translation>
    </message>
    <message>
        <source>The ridge method chooses its own features. To choose them yourself, use the profile method.</source>
        <translation>La méthode ridge choisit elle-même ses traits. Pour les choisir, utilisez la méthode du profil.</translation>
    </message>
    <message>
        <source>Style only keeps the commonest words, so it needs plain single words from the first rank.</source>
        <translation>Le style seul garde les mots les plus fréquents : il lui faut des formes simples dès le premier rang.</translation>
    </message>
    <message>
        <source>several views</source>
        <translation>plusieurs vues</translation>
    </message>
    <message>
        <source>Learns each author&apos;s habits from runs of letters, from words and from sentence frames. The stronger method.</source>
        <translation>Apprend les habitudes de chaque auteur d’après les suites de lettres, les mots et les charpentes de phrase. La méthode la plus forte.</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>profil</translation>
    </message>
    <message>
        <source>Compares the text with each author&apos;s average frequencies of the features that you choose.</source>
        <translation>Compare le texte aux fréquences moyennes de chaque auteur pour les traits choisis.</translation>
    </message>
    <message>
        <source>The text is unlike all the known ones in its commonest words, as another genre, a list or boilerplate would be. Tests on the known texts say nothing about it, so it gets no name.</source>
        <translation>Par ses mots les plus fréquents, le texte diffère de tous les textes connus, comme un autre genre, une liste ou un texte type. Les essais sur les textes connus n’en disent rien : aucun nom n’est donné.</translation>
    </message>
    <message>
        <source>The text is unlike all the known ones: its words stand in no natural order, as in a list or in noise. It gets no name.</source>
        <translation>Le texte ne ressemble à aucun texte connu : ses mots ne suivent aucun ordre naturel, comme dans une liste ou du bruit. Aucun nom n’est donné.</translation>
    </message>
    <message>
        <source>%1 is nearest, but there is no telling what that is worth: a probability needs two authors with two known works each.</source>
        <translation>%1 est le plus proche, sans qu’on sache ce que cela vaut : une probabilité exige deux auteurs ayant chacun deux œuvres connues.</translation>
    </message>
    <message>
        <source>If the author is one of these %1, it is %2, with a probability of %3%.</source>
        <translation>Si l’auteur est l’un de ces %1, c’est %2, avec une probabilité de %3 %.</translation>
    </message>
    <message>
        <source>If the author is one of these %1, %2 is the likeliest, with a probability of %3%. That is too little to name anyone.</source>
        <translation>Si l’auteur est l’un de ces %1, %2 est le plus probable, à %3 %. C’est trop peu pour nommer quelqu’un.</translation>
    </message>
    <message>
        <source>This rests on only %1 held-out works, which is thin evidence.</source>
        <translation>Cela ne repose que sur %1 œuvres mises de côté, ce qui est mince.</translation>
    </message>
    <message>
        <source>This rests on %1 held-out works.</source>
        <translation>Cela repose sur %1 œuvres mises de côté.</translation>
    </message>
    <message>
        <source>The corpus is too small to test whether it is someone else. That needs %1 authors with two known works each, and it has %2.</source>
        <translation>Le corpus est trop petit pour vérifier s’il s’agit de quelqu’un d’autre. Il faut %1 auteurs ayant chacun deux œuvres connues, et il en a %2.</translation>
    </message>
    <message>
        <source>A suspect needs at least %1 other authors as imposters, and there are %2.</source>
        <translation>Un suspect exige au moins %1 autres auteurs comme imposteurs, et il y en a %2.</translation>
    </message>
    <message>
        <source>The text is nearer to %1 (%2) than to any imposter, and nearer than other authors&apos; texts get (%3).</source>
        <translation>Le texte est plus proche de %1 (%2) que de tout imposteur, et plus que ne le sont les textes d’autres auteurs (%3).</translation>
    </message>
    <message>
        <source>%1 does worse against the imposters (%2) than a true author nearly always does here.</source>
        <translation>%1 fait moins bien contre les imposteurs (%2) qu’un véritable auteur ne le fait presque toujours ici.</translation>
    </message>
    <message>
        <source>The text is neither clearly nearer to %1 (%2) than the imposters and other authors&apos; texts are (%3), nor far enough to rule that out.</source>
        <translation>Le texte n’est ni nettement plus proche de %1 (%2) que les imposteurs et les textes d’autres auteurs (%3), ni assez loin pour l’exclure.</translation>
    </message>
    <message>
        <source>The text is more like %1 (%2) than texts here get to an author who did not write them (%3).</source>
        <translation>Le texte ressemble plus à %1 (%2) que les textes d’ici ne ressemblent à un auteur qui ne les a pas écrits (%3).</translation>
    </message>
    <message>
        <source>With content words masked, %1 is still nearest but not safely so: the verdict may rest partly on topic.</source>
        <translation>Les mots pleins masqués, %1 reste le plus proche, mais sans certitude : le verdict peut tenir en partie au sujet.</translation>
    </message>
    <message>
        <source>With content words %1 is nearest, and with them masked %2: the verdict may rest on topic.</source>
        <translation>Avec les mots pleins, %1 est le plus proche, et sans eux %2 : le verdict peut tenir au sujet.</translation>
    </message>
    <message>
        <source>Long stretches, %1% of the text from word %2 on, point to %3. It may be by more than one hand.</source>
        <translation>De longs passages, %1 % du texte à partir du mot %2, désignent %3. Il peut être de plusieurs mains.</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>lettres</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>charpentes</translation>
    </message>
    <message>
        <source>In a frame, a* stands for any word but the commonest.</source>
        <translation>Dans une charpente, a* remplace tout mot sauf les plus fréquents.</translation>
    </message>
    <message>
        <source>punctuation</source>
        <translation>ponctuation</translation>
    </message>
    <message>
        <source>Here “a” stands for small letters, and “A” for a capital.</source>
        <translation>Ici « a » remplace des minuscules, et « A » une majuscule.</translation>
    </message>
    <message>
        <source>Only plain words and characters can keep their punctuation.</source>
        <translation>Seuls les formes et leurs caractères peuvent garder la ponctuation.</translation>
    </message>
    <message>
        <source>A frequency table has no punctuation.</source>
        <translation>Une table de fréquences n’a pas de ponctuation.</translation>
    </message>
    <message>
        <source>punctuation and case</source>
        <translation>ponctuation et casse</translation>
    </message>
    <message>
        <source>Counts marks, digits and capitals too. They help with texts that their authors typed; in print they are the editor&apos;s.</source>
        <translation>Compte aussi les signes, les chiffres et les majuscules. Ils aident pour les textes tapés par leurs auteurs ; dans l’imprimé, ils sont de l’éditeur.</translation>
    </message>
    <message>
        <source>Unless set, the ridge over several views; the profile where there are no texts, or you choose the features.</source>
        <translation>Par défaut, la régression ridge sur plusieurs vues ; le profil s’il n’y a pas de textes ou si vous choisissez les traits.</translation>
    </message>
    <message>
        <source>Picks the first candidate, whom the profile then tests. It also heads the map of other settings.</source>
        <translation>Choisit le premier candidat, que le profil met ensuite à l’épreuve. Il ouvre aussi la carte des autres réglages.</translation>
    </message>
    <message>
        <source>the nearest profile</source>
        <translation>le profil le plus proche</translation>
    </message>
    <message>
        <source>style only</source>
        <translation>style seul</translation>
    </message>
    <message>
        <source>Masks all but the 200 commonest words, so that a shared topic cannot pass for a shared author.</source>
        <translation>Masque tout sauf les 200 mots les plus fréquents, pour qu’un même sujet ne passe pas pour un même auteur.</translation>
    </message>
    <message>
        <source>probability, if it is one of these</source>
        <translation>probabilité, si c’est l’un d’eux</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>proximité</translation>
    </message>
    <message>
        <source>too unsure to name</source>
        <translation>trop incertain</translation>
    </message>
    <message>
        <source>as near as strangers get</source>
        <translation>portée des étrangers</translation>
    </message>
    <message>
        <source>A name needs a probability of 90%.</source>
        <translation>Un nom exige une probabilité de 90 %.</translation>
    </message>
    <message>
        <source>Standing says how much a text is like an author. Known texts of this length nearly always stay in here when their own author is taken away.</source>
        <translation>La proximité dit à quel point un texte ressemble à un auteur. Les textes connus de cette longueur restent presque toujours dans cette zone quand on retire leur auteur.</translation>
    </message>
    <message>
        <source>All disputed texts</source>
        <translation>Tous les textes disputés</translation>
    </message>
    <message>
        <source>Attributed: %1 of %2</source>
        <translation>Attribués : %1 sur %2</translation>
    </message>
    <message>
        <source>The first %1 are drawn; the table has them all.</source>
        <translation>Les %1 premiers sont dessinés ; le tableau les contient tous.</translation>
    </message>
    <message>
        <source>few “%1”</source>
        <translation>peu de « %1 »</translation>
    </message>
    <message>
        <source>hundredths of the score</source>
        <translation>centièmes du score</translation>
    </message>
    <message>
        <source>What points to %1</source>
        <translation>Ce qui désigne %1</translation>
    </message>
    <message>
        <source>Each candidate in windows of %1 words. Above the shading a window gets a name, which the strip below shows.</source>
        <translation>Chaque candidat par fenêtres de %1 mots. Au-dessus de la zone grisée, une fenêtre reçoit un nom, que montre la bande du dessous.</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>probabilité</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatique</translation>
    </message>
    <message>
        <source>Words in a window</source>
        <translation>Mots par fenêtre</translation>
    </message>
    <message>
        <source>Words between windows</source>
        <translation>Pas en mots</translation>
    </message>
    <message>
        <source>Perhaps not</source>
        <translation>Pas sûr</translation>
    </message>
    <message>
        <source>The verdict can also be that no one fits. That takes five authors with two works each.</source>
        <translation>Le verdict peut aussi être que personne ne convient. Il faut cinq auteurs ayant chacun deux œuvres.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Each candidate gets a probability. Two candidates are enough.</source>
        <translation>Chaque candidat reçoit une probabilité. Deux candidats suffisent.</translation>
    </message>
    <message>
        <source>One suspect</source>
        <translation>Un suspect</translation>
    </message>
    <message>
        <source>Asks only whether one author wrote it. The others serve as imposters.</source>
        <translation>Demande seulement si un auteur donné l’a écrit. Les autres servent d’imposteurs.</translation>
    </message>
    <message>
        <source>Is the author among the candidates?</source>
        <translation>L’auteur est-il parmi les candidats ?</translation>
    </message>
    <message>
        <source>Back to the candidates</source>
        <translation>Retour aux candidats</translation>
    </message>
    <message>
        <source>How near each candidate is</source>
        <translation>Proximité de chaque candidat</translation>
    </message>
    <message>
        <source>Click one to read it in context.</source>
        <translation>Cliquez pour lire en contexte.</translation>
    </message>
    <message>
        <source>On %1 known works, at this length, the same test</source>
        <translation>Sur %1 œuvres connues, à cette longueur, le même test</translation>
    </message>
    <message>
        <source>names the right author</source>
        <translation>nomme le bon auteur</translation>
    </message>
    <message>
        <source>names a wrong one</source>
        <translation>en nomme un autre</translation>
    </message>
    <message>
        <source>names someone when the author is absent</source>
        <translation>nomme quelqu’un si l’auteur manque</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>En tableau</translation>
    </message>
    <message>
        <source>Candidates and evidence</source>
        <translation>Candidats et indices</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>The corpus does not say what language it is in. Name it as the model, as in hu.</source>
        <translation>Le corpus n’indique pas sa langue. Donnez-la comme modèle, par exemple hu.</translation>
    </message>
    <message numerus="yes">
        <source>This looks like a collection of %n text(s).</source>
        <translation>
            <numerusform>Cela ressemble à un recueil de %n texte.</numerusform>
            <numerusform>Cela ressemble à un recueil de %n textes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No data yet: it can be computed from your texts</source>
        <translation>Pas encore de données : elles se calculent sur vos textes</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>How much nearer each text is to its own author than to anyone else.</source>
        <translation>De combien chaque texte est plus proche de son auteur que de tout autre.</translation>
    </message>
    <message>
        <source>What drives it</source>
        <translation>Ce qui l’explique</translation>
    </message>
    <message>
        <source>How years apart, genre or other metadata change the distance between two works.</source>
        <translation>Comment l’écart en années, le genre ou d’autres métadonnées changent la distance entre deux œuvres.</translation>
    </message>
    <message>
        <source>%1: %2, but that rests on one author, and may not hold for others.</source>
        <translation>%1 : %2, mais cela repose sur un seul auteur et peut ne pas valoir pour d’autres.</translation>
    </message>
    <message>
        <source>%1: no clear effect (%2).</source>
        <translation>%1 : pas d’effet net (%2).</translation>
    </message>
    <message>
        <source>%1: works are %2 further apart (%3).</source>
        <translation>%1 : les œuvres sont plus éloignées de %2 (%3).</translation>
    </message>
    <message>
        <source>%1: works are %2 closer (%3).</source>
        <translation>%1 : les œuvres sont plus proches de %2 (%3).</translation>
    </message>
    <message>
        <source>Left out for lack of a value: %1.</source>
        <translation>Écarté faute de valeur : %1.</translation>
    </message>
    <message>
        <source>Does not vary within authors: %1.</source>
        <translation>Ne varie pas chez un même auteur : %1.</translation>
    </message>
    <message>
        <source>Does not vary between authors: %1.</source>
        <translation>Ne varie pas entre auteurs : %1.</translation>
    </message>
    <message>
        <source>Cannot be told from the columns before it: %1.</source>
        <translation>Ne se distingue pas des colonnes précédentes : %1.</translation>
    </message>
    <message>
        <source>the other texts</source>
        <translation>les autres textes</translation>
    </message>
    <message>
        <source>Trained on %1 and tested on %2, accuracy is %3, against %4 with works drawn at random</source>
        <translation>Entraînement sur %1, test sur %2 : l’exactitude est de %3, contre %4 avec des œuvres tirées au hasard</translation>
    </message>
    <message>
        <source>Works tested: %1.</source>
        <translation>Œuvres testées : %1.</translation>
    </message>
    <message numerus="yes">
        <source>All %n texts are nearer to their own author than to any other</source>
        <translation>
            <numerusform>%n texte est plus proche de son auteur que de tout autre</numerusform>
            <numerusform>Les %n textes sont tous plus proches de leur auteur que de tout autre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 texts are nearer to another author than to their own</source>
        <translation>
            <numerusform>%n texte sur %1 est plus proche d’un autre auteur que du sien</numerusform>
            <numerusform>%n textes sur %1 sont plus proches d’un autre auteur que du leur</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean margin is %1. The hardest text is %2, whose nearest rival is %3.</source>
        <translation>La marge moyenne est de %1. Le texte le plus difficile est %2, dont le rival le plus proche est %3.</translation>
    </message>
    <message>
        <source>%1 between authors</source>
        <translation>%1 entre auteurs</translation>
    </message>
    <message>
        <source>%1 within authors</source>
        <translation>%1 chez un même auteur</translation>
    </message>
    <message numerus="yes">
        <source>With only %n authors the intervals are wide: an effect that is not clear may still be there.</source>
        <translation>
            <numerusform>Avec %n seul auteur, les intervalles sont larges : un effet qui n’est pas net peut exister.</numerusform>
            <numerusform>Avec seulement %n auteurs, les intervalles sont larges : un effet qui n’est pas net peut exister.</numerusform>
        </translation>
    </message>
    <message>
        <source>An effect is clear where its 95% interval leaves out 0.</source>
        <translation>Un effet est net si son intervalle à 95 % exclut 0.</translation>
    </message>
    <message>
        <source>None of these columns has a clear effect on distance</source>
        <translation>Aucune de ces colonnes n’a d’effet net sur la distance</translation>
    </message>
    <message>
        <source>Distance clearly depends on %1</source>
        <translation>La distance dépend nettement de %1</translation>
    </message>
    <message>
        <source>By %1, accuracy ranges from %2 for %3 to %4 for %5</source>
        <translation>Selon %1, l’exactitude va de %2 pour %3 à %4 pour %5</translation>
    </message>
    <message>
        <source>Groups also differ in their authors, so the column need not be the cause.</source>
        <translation>Les groupes diffèrent aussi par leurs auteurs : la colonne n’est pas forcément la cause.</translation>
    </message>
    <message>
        <source>Accuracy is %1 with %2</source>
        <translation>L’exactitude est de %1 avec %2</translation>
    </message>
    <message>
        <source>Accuracy is %1 with %2, and %3 with %4</source>
        <translation>L’exactitude est de %1 avec %2, et de %3 avec %4</translation>
    </message>
    <message>
        <source>Means along the rows.</source>
        <translation>Moyennes par ligne.</translation>
    </message>
    <message>
        <source>%1, per decade apart</source>
        <translation>%1, par décennie d’écart</translation>
    </message>
    <message>
        <source>%1, per %2 apart</source>
        <translation>%1, par %2 d’écart</translation>
    </message>
    <message>
        <source>%1 differs</source>
        <translation>%1 diffère</translation>
    </message>
    <message>
        <source>The gap is more than chance.</source>
        <translation>L’écart dépasse le hasard.</translation>
    </message>
    <message>
        <source>These measures are Stylomap&apos;s own: the model of Schöch et al. is unpublished.</source>
        <translation>Ces mesures sont propres à Stylomap : le modèle de Schöch et al. est inédit.</translation>
    </message>
    <message>
        <source>Say which texts to train on or to test on, as in genre=novel or year&lt;1870.</source>
        <translation>Indiquez les textes d’entraînement ou de test, comme genre=novel ou year&lt;1870.</translation>
    </message>
    <message>
        <source>A cell by metadata</source>
        <translation>Cellule par métadonnée</translation>
    </message>
    <message>
        <source>One cell&apos;s accuracy for each genre, period or length.</source>
        <translation>L’exactitude d’une cellule pour chaque genre, époque ou longueur.</translation>
    </message>
    <message>
        <source>Fewer authors</source>
        <translation>Moins d’auteurs</translation>
    </message>
    <message>
        <source>Fewer works</source>
        <translation>Moins d’œuvres</translation>
    </message>
    <message>
        <source>Train and test</source>
        <translation>Entraînement et test</translation>
    </message>
    <message>
        <source>Learns from one group of texts and tests on another, beside a control of the same size.</source>
        <translation>Apprend sur un groupe de textes et teste sur un autre, à côté d’un témoin de même taille.</translation>
    </message>
    <message>
        <source>Compared as they are, so a gap may be due to that alone.</source>
        <translation>Comparés tels quels : un écart peut ne tenir qu’à cela.</translation>
    </message>
    <message>
        <source>Comparing at equal numbers needs texts that are not at hand, so no gap is called real.</source>
        <translation>Comparer à nombre égal demande des textes absents : aucun écart n’est donc dit réel.</translation>
    </message>
    <message>
        <source>A condition such as genre=novel, genre=novel,tale, year&lt;1870 or year=1840..1869.</source>
        <translation>Une condition comme genre=novel, genre=novel,tale, year&lt;1870 ou year=1840..1869.</translation>
    </message>
    <message>
        <source>train on</source>
        <translation>entraîner sur</translation>
    </message>
    <message>
        <source>test on</source>
        <translation>tester sur</translation>
    </message>
    <message>
        <source>control</source>
        <translation>témoin</translation>
    </message>
    <message>
        <source>In place of the texts that the conditions pick, draws as many works of each author at random.</source>
        <translation>Au lieu des textes que désignent les conditions, tire au hasard autant d’œuvres de chaque auteur.</translation>
    </message>
    <message>
        <source>%1: margin %2. It is %3 from %4, and %5 from %6.</source>
        <translation>%1 : marge %2. À %3 de %4, et à %5 de %6.</translation>
    </message>
    <message>
        <source>The hardest texts, and the rival that draws each</source>
        <translation>Les textes les plus difficiles, et leur rival</translation>
    </message>
    <message>
        <source>margin: below 0, the rival is nearer than the text&apos;s own author</source>
        <translation>marge : sous 0, le rival est plus proche que l’auteur</translation>
    </message>
    <message>
        <source>Pairs of works by one author</source>
        <translation>Paires d’œuvres d’un auteur</translation>
    </message>
    <message>
        <source>Pairs of works by two authors</source>
        <translation>Paires d’œuvres de deux auteurs</translation>
    </message>
    <message>
        <source>(%1 pairs; %2 apart if alike)</source>
        <translation>(%1 paires ; distance de base %2)</translation>
    </message>
    <message>
        <source>change in distance, with its 95% interval</source>
        <translation>variation de la distance, avec son intervalle à 95 %</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>sans valeur</translation>
    </message>
    <message>
        <source>works: %1, authors: %2</source>
        <translation>œuvres : %1, auteurs : %2</translation>
    </message>
    <message>
        <source>accuracy, with its 95% interval</source>
        <translation>exactitude, avec son intervalle à 95 %</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>Composition</translation>
    </message>
    <message>
        <source>Why is a corpus hard? Here are its hardest texts, what sets an author&apos;s works apart, and what changes with fewer authors or works.</source>
        <translation>Pourquoi un corpus est-il difficile ? Voici ses textes les plus difficiles, ce qui sépare les œuvres d’un auteur, et ce qui change avec moins d’auteurs ou d’œuvres.</translation>
    </message>
    <message>
        <source>Fewer candidates, or more works to learn from, make any corpus easier. This takes that out of the difference.</source>
        <translation>Moins de candidats, ou plus d’œuvres pour apprendre, rendent tout corpus plus facile. Ceci retire cet effet de la différence.</translation>
    </message>
    <message>
        <source>The difference shows once both sides are computed at equal numbers.</source>
        <translation>La différence s’affiche une fois les deux côtés calculés à nombre égal.</translation>
    </message>
    <message>
        <source>At equal numbers</source>
        <translation>À nombre égal</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>No answer here</source>
        <translation>Pas de réponse ici</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>À côté</translation>
    </message>
    <message>
        <source>Asks the same of another corpus, such as a translation&apos;s original.</source>
        <translation>Pose la même question à un autre corpus, comme l’original d’une traduction.</translation>
    </message>
    <message>
        <source>no other corpus</source>
        <translation>aucun autre corpus</translation>
    </message>
    <message>
        <source>Back to the usual settings</source>
        <translation>Revenir aux réglages habituels</translation>
    </message>
    <message>
        <source>%1: %2 beside %3</source>
        <translation>%1 : %2 à côté de %3</translation>
    </message>
    <message>
        <source>As chosen</source>
        <translation>Selon votre choix</translation>
    </message>
    <message>
        <source>Control: as many works, at random</source>
        <translation>Témoin : autant d’œuvres, au hasard</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>marge</translation>
    </message>
    <message>
        <source>A text&apos;s margin compares its distance to the nearest rival with that to the nearest other work of its author. At 0 they are equal; the higher it is, the safer the text.</source>
        <translation>La marge d’un texte compare sa distance au rival le plus proche à sa distance à l’œuvre la plus proche de son auteur. À 0, elles sont égales ; plus elle est haute, plus le texte est sûr.</translation>
    </message>
    <message>
        <source>Columns of metadata</source>
        <translation>Colonnes de métadonnées</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Entraîner sur</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Tester sur</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>Taille d’échantillon</translation>
    </message>
    <message>
        <source>Why is it hard?</source>
        <translation>Pourquoi difficile ?</translation>
    </message>
    <message>
        <source>By metadata</source>
        <translation>Par métadonnée</translation>
    </message>
    <message>
        <source>Each cell is an experiment: hide a novel&apos;s author, and let the computer name one. Upwards the samples get longer, and to the right more of the commonest words are compared. In the marked cell it is right 88% of the time for Hungarian, and 65% for English.</source>
        <translation>Chaque cellule est une expérience&#xa0;: on cache l’auteur d’un roman, et l’ordinateur en désigne un. Vers le haut, les échantillons s’allongent&#xa0;; vers la droite, on compare davantage de mots parmi les plus fréquents. Dans la cellule marquée, il a raison dans 88&#xa0;% des cas pour le hongrois, et 65&#xa0;% pour l’anglais.</translation>
    </message>
    <message>
        <source>Under leave-one-out, on the left, 8,000 English words fall from 66% with 100 features to 38% with 2,000. The paper reports such a decline too. Under the stratified protocol they rise from 73% to 83%. So in our reconstruction the protocol causes most of it; we have not seen the paper&apos;s code.</source>
        <translation>En leave-one-out, à gauche, 8&#xa0;000 mots anglais tombent de 66&#xa0;% avec 100 traits à 38&#xa0;% avec 2&#xa0;000. L’article signale lui aussi une telle baisse. Avec le protocole stratifié, ils montent de 73&#xa0;% à 83&#xa0;%. Dans notre reconstitution, le protocole en est donc la cause principale&#xa0;; nous n’avons pas vu le code de l’article.</translation>
    </message>
    <message>
        <source>Of the texts that do not state theirs, such as la or Latin</source>
        <translation>Des textes qui n’indiquent pas la leur, par exemple la ou Latin</translation>
    </message>
    <message>
        <source>Keep the edition&apos;s spelling: count ſ and s, or Latin u and v, apart</source>
        <translation>Garder la graphie de l’édition : compter à part ſ et s, ou u et v en latin</translation>
    </message>
    <message>
        <source>The report has no entries yet. Keep a view with “Add to report”.</source>
        <translation>Le rapport n’a pas encore d’entrées. Conservez une vue avec « Ajouter au rapport ».</translation>
    </message>
    <message>
        <source>%1 is no longer in the workspace.</source>
        <translation>%1 n’est plus dans l’espace de travail.</translation>
    </message>
    <message>
        <source>This names a hidden text, so it shows only after Reveal.</source>
        <translation>Ceci nomme un texte caché, et ne s’affiche donc qu’après Révéler.</translation>
    </message>
    <message>
        <source>This was never computed.</source>
        <translation>Ceci n’a jamais été calculé.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 est %2.</translation>
    </message>
    <message>
        <source>One cell is one experiment</source>
        <translation>Une case est une expérience</translation>
    </message>
    <message>
        <source>Take 5,000 words of each of %1 novels, hide a novel&apos;s author, and let the computer name one of the %2 from the 100 commonest words. It is right %3 of the time. Guessing would get %4.</source>
        <translation>Prenez 5 000 mots de chacun de %1 romans, cachez l’auteur d’un roman, et laissez l’ordinateur nommer l’un des %2 d’après les 100 mots les plus fréquents. Il a raison dans %3 des cas. Le hasard donnerait %4.</translation>
    </message>
    <message>
        <source>Upwards, the samples get longer</source>
        <translation>Vers le haut, les échantillons s’allongent</translation>
    </message>
    <message>
        <source>With the same 100 words, 10,000 words of each novel give %1, and the whole novels %2.</source>
        <translation>Avec les mêmes 100 mots, 10 000 mots de chaque roman donnent %1, et les romans entiers %2.</translation>
    </message>
    <message>
        <source>To the right, more words are compared</source>
        <translation>Vers la droite, on compare plus de mots</translation>
    </message>
    <message>
        <source>At 5,000 words, the 50 commonest words give %1, the 1,000 commonest %2, and the 2,000 commonest %3.</source>
        <translation>À 5 000 mots, les 50 mots les plus fréquents donnent %1, les 1 000 plus fréquents %2, et les 2 000 plus fréquents %3.</translation>
    </message>
    <message>
        <source>Two corpora side by side</source>
        <translation>Deux corpus côte à côte</translation>
    </message>
    <message>
        <source>In the marked cell the Hungarian novels have %1, and the English %2. Point at other cells: is the gap the same everywhere?</source>
        <translation>Dans la case marquée, les romans hongrois ont %1, et les anglais %2. Pointez d’autres cases : l’écart est-il partout le même ?</translation>
    </message>
    <message>
        <source>Is the gap real?</source>
        <translation>L’écart est-il réel ?</translation>
    </message>
    <message>
        <source>A few dozen novels are few. In %1 of these %2 cells the gap is larger than the choice of novels could explain. In the others, the corpora cannot be told apart.</source>
        <translation>Quelques dizaines de romans, c’est peu. Dans %1 de ces %2 cases, l’écart dépasse ce que le choix des romans pourrait expliquer. Dans les autres, on ne peut pas distinguer les corpus.</translation>
    </message>
    <message>
        <source>Three authors under one pen name</source>
        <translation>Trois auteurs sous un même pseudonyme</translation>
    </message>
    <message>
        <source>Hamilton wrote %1 of the Federalist essays, Madison %2 and Jay %3. Both Hamilton and Madison claimed %4 more. Each point is an essay, placed by its 100 commonest words. Where do those without an author lie?</source>
        <translation>Hamilton a écrit %1 des essais du Fédéraliste, Madison %2 et Jay %3. Hamilton et Madison en ont tous deux revendiqué %4 autres. Chaque point est un essai, placé d’après les 100 mots les plus fréquents. Où sont ceux qui n’ont pas d’auteur ?</translation>
    </message>
    <message>
        <source>Small words give an author away</source>
        <translation>Les petits mots trahissent un auteur</translation>
    </message>
    <message>
        <source>In 10,000 words Hamilton writes “upon” %1 times, and Madison %2 times. No subject calls for that word: it is a habit.</source>
        <translation>Sur 10 000 mots, Hamilton écrit « upon » %1 fois, et Madison %2 fois. Aucun sujet n’exige ce mot : c’est une habitude.</translation>
    </message>
    <message>
        <source>First, try the method where the answer is known</source>
        <translation>D’abord, essayer la méthode là où la réponse est connue</translation>
    </message>
    <message>
        <source>Each essay of known author is held out in turn. From whole essays and 500 words, the right author is named %1 of the time.</source>
        <translation>Chaque essai d’auteur connu est mis de côté à son tour. Avec les essais entiers et 500 mots, le bon auteur est nommé dans %1 des cas.</translation>
    </message>
    <message>
        <source>Now the disputed essays</source>
        <translation>Maintenant, les essais contestés</translation>
    </message>
    <message>
        <source>Of these %1, Madison is nearest to %2, and for %3 that is enough for a verdict. Mosteller and Wallace gave them all to Madison in 1964.</source>
        <translation>Sur ces %1, Madison est le plus proche pour %2, et pour %3 cela suffit à un verdict. En 1964, Mosteller et Wallace les ont tous attribués à Madison.</translation>
    </message>
    <message>
        <source>Which words speak for him?</source>
        <translation>Quels mots parlent pour lui ?</translation>
    </message>
    <message>
        <source>No single word decides. Which of these are habits, and which belong to the essay&apos;s subject?</source>
        <translation>Aucun mot ne décide à lui seul. Lesquels sont des habitudes, et lesquels tiennent au sujet de l’essai ?</translation>
    </message>
    <message>
        <source>More candidates, more mistakes</source>
        <translation>Plus de candidats, plus d’erreurs</translation>
    </message>
    <message>
        <source>The French novels, on their 500 commonest words. Among %1 authors the right one is named %2 of the time, and among %3 only %4. So compare corpora at equal numbers.</source>
        <translation>Les romans français, d’après leurs 500 mots les plus fréquents. Parmi %1 auteurs, le bon est nommé dans %2 des cas, et parmi %3 seulement dans %4. Comparez donc les corpus à nombres égaux.</translation>
    </message>
    <message>
        <source>One book is little to learn from</source>
        <translation>Un seul livre, c’est peu pour apprendre</translation>
    </message>
    <message>
        <source>Learning each author from %1 work gives %2, and from %3 works %4. One book alone mixes its author&apos;s habits with its own subject.</source>
        <translation>Apprendre chaque auteur sur %1 œuvre donne %2, et sur %3 œuvres %4. Un livre seul mêle les habitudes de son auteur à son propre sujet.</translation>
    </message>
    <message>
        <source>Some books stray from their author</source>
        <translation>Certains livres s’éloignent de leur auteur</translation>
    </message>
    <message>
        <source>A margin says how much nearer a novel is to its own author than to anyone else. For %1 of these %2 it is below zero: even whole, they lie nearer to another author.</source>
        <translation>La marge dit de combien un roman est plus proche de son auteur que de tout autre. Pour %1 de ces %2, elle est négative : même entiers, ils sont plus proches d’un autre auteur.</translation>
    </message>
    <message>
        <source>Do years or genre drive them apart?</source>
        <translation>Les années ou le genre les éloignent-ils ?</translation>
    </message>
    <message>
        <source>Of these %1 intervals, %2 leave out zero. A few authors are too few to tell: a wide interval is no proof that there is no effect.</source>
        <translation>Sur ces %1 intervalles, %2 excluent zéro. Quelques auteurs ne suffisent pas pour trancher : un intervalle large ne prouve pas l’absence d’effet.</translation>
    </message>
    <message>
        <source>The notes are model-made, and their numbers come from the bundled data.</source>
        <translation>Les notes sont rédigées par un modèle, et leurs chiffres viennent des données fournies.</translation>
    </message>
    <message>
        <source>Lesson: reading a heatmap</source>
        <translation>Leçon : lire une carte de chaleur</translation>
    </message>
    <message>
        <source>Lesson: who wrote the disputed Federalist essays?</source>
        <translation>Leçon : qui a écrit les essais contestés du Fédéraliste ?</translation>
    </message>
    <message>
        <source>Lesson: what makes a corpus hard?</source>
        <translation>Leçon : qu’est-ce qui rend un corpus difficile ?</translation>
    </message>
    <message>
        <source>%1 has changed since an entry was computed from it. Redo the outdated entries, or leave the texts out.</source>
        <translation>%1 a changé depuis qu’une entrée en a été calculée. Refaites les entrées périmées, ou laissez les textes de côté.</translation>
    </message>
    <message>
        <source>A replication package lists every text, so none can be hidden. Reveal them, and redo the entries that hid one.</source>
        <translation>Un paquet de réplication énumère tous les textes : aucun ne peut être caché. Révélez-les, et refaites les entrées qui en cachaient un.</translation>
    </message>
    <message>
        <source>The package has no %1.</source>
        <translation>Le paquet ne contient pas %1.</translation>
    </message>
    <message>
        <source>The package has %1 rows, and %2 were computed.</source>
        <translation>Le paquet a %1 lignes, et le calcul en donne %2.</translation>
    </message>
    <message>
        <source>Row %1, column %2: the package has %3, and %4 was computed.</source>
        <translation>Ligne %1, colonne %2 : le paquet a %3, et le calcul donne %4.</translation>
    </message>
    <message>
        <source>It is not a replication package: it has no %1.</source>
        <translation>Ce n’est pas un paquet de réplication : il n’a pas de %1.</translation>
    </message>
    <message>
        <source>It is not as the package lists it.</source>
        <translation>Il n’est pas tel que le paquet le décrit.</translation>
    </message>
    <message>
        <source>The texts of %1 are missing.</source>
        <translation>Les textes de %1 manquent.</translation>
    </message>
    <message>
        <source>These texts are missing or changed: %1.</source>
        <translation>Ces textes manquent ou ont changé : %1.</translation>
    </message>
    <message>
        <source>Its words are not those of the package: %1 now, %2 then.</source>
        <translation>Ses mots ne sont pas ceux du paquet : %1 maintenant, %2 alors.</translation>
    </message>
    <message>
        <source>Its file has changed, but its words have not.</source>
        <translation>Son fichier a changé, mais pas ses mots.</translation>
    </message>
    <message>
        <source>Every entry was computed again, and all %1 agree.</source>
        <translation>Chaque entrée a été recalculée, et les %1 concordent.</translation>
    </message>
    <message>
        <source>%1 of %2 entries were computed again and agree.</source>
        <translation>%1 entrées sur %2 ont été recalculées et concordent.</translation>
    </message>
    <message>
        <source>This result is too large for a report. Export its figure or its table instead.</source>
        <translation>Ce résultat est trop volumineux pour un rapport. Exportez plutôt sa figure ou son tableau.</translation>
    </message>
    <message>
        <source>%1 of its %2 rows.</source>
        <translation>%1 de ses %2 lignes.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in one of: %1.</source>
        <translation>Le nom du fichier doit se terminer par l’un de : %1.</translation>
    </message>
    <message>
        <source>Document (PDF)</source>
        <translation>Document (PDF)</translation>
    </message>
    <message>
        <source>Numbered figures and tables, a methods section and references.</source>
        <translation>Figures et tableaux numérotés, une section de méthodes et des références.</translation>
    </message>
    <message>
        <source>Document to edit (Word, LibreOffice)</source>
        <translation>Document modifiable (Word, LibreOffice)</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>One file for people without the program. Its figures say what is pointed at.</source>
        <translation>Un seul fichier pour qui n’a pas le programme. Ses figures disent ce que l’on pointe.</translation>
    </message>
    <message>
        <source>Every entry with its data, to play in Stylomap. It holds no texts.</source>
        <translation>Chaque entrée avec ses données, à présenter dans Stylomap. Sans les textes.</translation>
    </message>
    <message>
        <source>Replication package</source>
        <translation>Paquet de réplication</translation>
    </message>
    <message>
        <source>Figures, tables, settings and a list of the texts, for a reviewer to verify.</source>
        <translation>Figures, tableaux, réglages et liste des textes, à vérifier par un relecteur.</translation>
    </message>
    <message>
        <source>A hidden text can be edited only after Reveal.</source>
        <translation>Un texte caché ne se modifie qu’après Révéler.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>“Add to report” keeps what any view shows. From here it goes into an article, to a reviewer or to a class. Three short lessons show how.</source>
        <translation>« Ajouter au rapport » conserve ce que montre une vue. D’ici, cela part dans un article, chez un relecteur ou en classe. Trois courtes leçons montrent comment.</translation>
    </message>
    <message>
        <source>Verify a replication package</source>
        <translation>Vérifier un paquet de réplication</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exporter le rapport</translation>
    </message>
    <message>
        <source>Put the texts in. I may pass them on.</source>
        <translation>Inclure les textes. J’ai le droit de les transmettre.</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>Le rapport est dans %1.</translation>
    </message>
    <message>
        <source>Computes each entry of a package again, and says which agree. Nothing in the package is run.</source>
        <translation>Recalcule chaque entrée d’un paquet, et dit lesquelles concordent. Rien du paquet n’est exécuté.</translation>
    </message>
    <message>
        <source>Their folder, if the package does not hold them.</source>
        <translation>Leur dossier, si le paquet ne les contient pas.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Hide a text&apos;s author</source>
        <translation>Cacher l’auteur d’un texte</translation>
    </message>
    <message>
        <source>The text becomes a mystery for Attribute and Explore. No view or export gives its author or title until Reveal.</source>
        <translation>Le texte devient une énigme pour Attribuer et Explorer. Aucune vue ni aucun export ne donne son auteur ou son titre avant Révéler.</translation>
    </message>
    <message>
        <source>any, picked at random</source>
        <translation>n’importe lequel, tiré au hasard</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Cacher</translation>
    </message>
    <message>
        <source>No text here has an author to hide.</source>
        <translation>Aucun texte ici n’a d’auteur à cacher.</translation>
    </message>
    <message>
        <source>No text is hidden.</source>
        <translation>Aucun texte n’est caché.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>The report is empty</source>
        <translation>Le rapport est vide</translation>
    </message>
    <message>
        <source>“Add to report” keeps what any view shows. The report then goes out as a document, a web page, a lesson or a replication package. Or see how a lesson looks:</source>
        <translation>« Ajouter au rapport » conserve ce que montre une vue. Le rapport devient ensuite un document, une page web, une leçon ou un paquet de réplication. Ou voyez à quoi ressemble une leçon :</translation>
    </message>
    <message>
        <source>My report</source>
        <translation>Mon rapport</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>outdated</source>
        <translation>périmée</translation>
    </message>
    <message>
        <source>Kept as it was.</source>
        <translation>Conservé tel quel.</translation>
    </message>
    <message>
        <source>Add to report</source>
        <translation>Ajouter au rapport</translation>
    </message>
    <message>
        <source>Added to the report, as entry %1.</source>
        <translation>Ajouté au rapport, comme entrée %1.</translation>
    </message>
    <message>
        <source>page, %1 mm</source>
        <translation>page, %1 mm</translation>
    </message>
    <message>
        <source>one column, %1 mm</source>
        <translation>une colonne, %1 mm</translation>
    </message>
    <message>
        <source>another width</source>
        <translation>autre largeur</translation>
    </message>
    <message>
        <source>for a screen or a slide</source>
        <translation>pour un écran ou une diapositive</translation>
    </message>
    <message>
        <source>Print the title and the caption in the figure</source>
        <translation>Imprimer le titre et la légende dans la figure</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Width in millimetres</source>
        <translation>Largeur en millimètres</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Copy the caption</source>
        <translation>Copier la légende</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>&amp;Rapport</translation>
    </message>
    <message>
        <source>Arrange the report</source>
        <translation>Organiser le rapport</translation>
    </message>
    <message>
        <source>Play the report</source>
        <translation>Présenter le rapport</translation>
    </message>
    <message>
        <source>The document is damaged: it is cut short.</source>
        <translation>Le document est endommagé : il est tronqué.</translation>
    </message>
    <message>
        <source>All texts have the same frequencies, so nothing tells them apart.</source>
        <translation>Tous les textes ont les mêmes fréquences : rien ne les distingue.</translation>
    </message>
    <message>
        <source>The axes cannot be told apart. Ask for fewer, or for other features.</source>
        <translation>Les axes ne peuvent pas être distingués. Demandez-en moins, ou d’autres traits.</translation>
    </message>
    <message>
        <source>The known texts are being tested in the same way, to learn what a verdict is worth here.</source>
        <translation>Les textes connus sont soumis au même test, pour savoir ce que vaut un verdict ici.</translation>
    </message>
    <message>
        <source>If you know that the author is among the candidates, answer “Yes” to that question.</source>
        <translation>Si vous savez que l’auteur est parmi les candidats, répondez « Oui » à cette question.</translation>
    </message>
    <message>
        <source>A page has more than %1 characters, which is the limit.</source>
        <translation>Une page compte plus de %1 caractères, ce qui est la limite.</translation>
    </message>
    <message>
        <source>This table is too large to copy. Save it instead.</source>
        <translation>Ce tableau est trop grand pour être copié. Enregistrez-le plutôt.</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>environ %n minute</numerusform>
            <numerusform>environ %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>environ %n heure</numerusform>
            <numerusform>environ %n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n day(s)</source>
        <translation>
            <numerusform>environ %n jour</numerusform>
            <numerusform>environ %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n iteration(s)</source>
        <translation>
            <numerusform>%n itération</numerusform>
            <numerusform>%n itérations</numerusform>
        </translation>
    </message>
    <message>
        <source>fewer columns</source>
        <translation>moins de colonnes</translation>
    </message>
    <message>
        <source>This will take %1.</source>
        <translation>Cela prendra %1.</translation>
    </message>
    <message>
        <source>This would need about %1 GB of memory, and the computer has %2 GB. Use fewer texts, features or iterations.</source>
        <translation>Il faudrait environ %1 Go de mémoire, et l’ordinateur en a %2. Utilisez moins de textes, de traits ou d’itérations.</translation>
    </message>
    <message>
        <source>Still being computed: the figures are rough.</source>
        <translation>Calcul en cours : les chiffres sont provisoires.</translation>
    </message>
    <message>
        <source>%1 has only %2 words, under half the sample size.</source>
        <translation>%1 n’a que %2 mots, moins de la moitié de l’échantillon.</translation>
    </message>
    <message>
        <source>%1 has only %2 characters, under half the sample size.</source>
        <translation>%1 n’a que %2 caractères, moins de la moitié de l’échantillon.</translation>
    </message>
    <message>
        <source>How many times samples are drawn. Unless it is set, 100; with over 100 texts, as few as keep the sampling error under half a point.</source>
        <translation>Combien de fois les échantillons sont tirés. Par défaut 100 ; au-delà de 100 textes, juste assez pour que l’erreur d’échantillonnage reste sous un demi-point.</translation>
    </message>
    <message>
        <source>Computing the grid for %1…</source>
        <translation>Calcul de la grille pour %1…</translation>
    </message>
</context>
</TS>
