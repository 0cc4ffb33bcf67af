// What someone who has never installed a tagger needs to be told.
#include "core/services/annotation.h"
#include "core/services/spelling_dictionary.h"

#include <QSysInfo>

namespace stylomap {

QString usualModel(Annotator::Tool tool, const QString& language) {
    if (tool == Annotator::Tool::Hunspell) {
        return installedDictionaryFor(language);
    }
    // The languages of spacy.io/models.
    static const QStringList fromNews =
        QString("ca da de el es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk").split(' ');
    if (tool != Annotator::Tool::Spacy) {
        return {};
    }
    return language == "en" || language == "zh" ? language + "_core_web_sm"
           : fromNews.contains(language)        ? language + "_core_news_sm"
                                                : QString();
}

QString adviceOn(Annotator::Tool tool, const QString& language) {
    const QString model = usualModel(tool, language);
    switch (tool) {
    case Annotator::Tool::Hunspell:
        return Tr::tr("Gives lemmas but no tags, and less exactly than a tagger does.") + ' ' +
               (language.isEmpty() ? Tr::tr("Type the texts' language, such as hu.")
                : model.isEmpty()
                    ? howToGetDictionary(language)
                    : Tr::tr("The dictionary %1 is on this computer: nothing needs to be installed.")
                          .arg(model));
    case Annotator::Tool::Spacy:
        if (model.isEmpty() && !language.isEmpty()) {
            return Tr::tr("spaCy's makers have no model for this language. UDPipe has models for more.");
        }
        return Tr::tr("Gives lemmas and tags. If you do not have it, install Python from python.org, and run "
                      "these two "
                      "commands in a terminal:") +
               QString("\n%1 -m pip install spacy\n%1 -m spacy download %2")
                   .arg(QSysInfo::productType() == "windows" ? "python" : "python3",
                        model.isEmpty() ? "en_core_web_sm" : model);
    case Annotator::Tool::Udpipe:
        return Tr::
            tr("Gives lemmas and tags. If you do not have it, download the program and your language's model "
               "from %1, unpack them, and name the two files here.")
                .arg("https://ufal.mff.cuni.cz/udpipe/1");
    case Annotator::Tool::Command:
        break;
    }
    return annotationTools.at(static_cast<size_t>(tool)).helpText();
}

} // namespace stylomap
