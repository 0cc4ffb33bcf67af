#include "tests/samples/made_up_texts.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/random.h"
#include "core/corpus/authors.h"
#include "core/corpus/import.h"

#include <QFile>

namespace stylomap {
namespace {

QByteArray lettersFor(int number) {
    QByteArray letters;
    for (int left = number; letters.isEmpty() || left > 0; left /= 26) {
        letters += static_cast<char>('a' + (left % 26));
    }
    return letters;
}

/// From -1 to 1.
double leaning(Random& random) {
    return (random.below(2001) / 1000.0) - 1;
}

} // namespace

QString MadeUpCorpus::authorName(int author) {
    return "Author" + lettersFor(author);
}

QString MadeUpCorpus::textName(int author, int work) {
    return authorName(author) + "_Work" + lettersFor(work);
}

QByteArray MadeUpCorpus::word(int rank) {
    constexpr std::array syllables{"ta", "ne", "mi", "ko", "ru", "sa", "le", "vi", "do", "pu",
                                   "an", "el", "is", "or", "um", "ga", "be", "fi", "ho", "zu"};
    QByteArray spelled;
    for (int left = rank; spelled.isEmpty() || left > 0; left /= countOf(syllables)) {
        spelled += syllables[left % syllables.size()];
    }
    return spelled;
}

QByteArray MadeUpCorpus::text(int author, int work) const {
    Random ofAuthor{seed, static_cast<uint64_t>(author)};
    Random ofWork{seed, static_cast<uint64_t>(author), static_cast<uint64_t>(work)};
    std::vector<uint32_t> cumulative;
    QList<QByteArray> spellings;
    uint32_t total = 0;
    for (int rank = 0; rank < vocabulary; ++rank) {
        const double liking = 1 + (style * leaning(ofAuthor));
        total += static_cast<uint32_t>(1e8 / (rank + 3) * liking * (1 + (variation * leaning(ofWork))));
        cumulative.push_back(total);
        spellings.append(word(rank));
    }
    QByteArray written;
    for (int index = 1; index <= words; ++index) {
        written += spellings[std::ranges::upper_bound(cumulative, ofWork.below(total)) - cumulative.begin()];
        written += index % 60 == 0 ? ".\n\n" : index % 12 == 0 ? ". " : " ";
    }
    return written;
}

QString MadeUpCorpus::writeTo(const QString& folder) const {
    makeFolder(folder);
    for (int author = 0; author < authors; ++author) {
        for (int work = 0; work < works; ++work) {
            QFile file(folder + '/' + textName(author, work) + ".txt");
            if (!file.open(QIODevice::WriteOnly)) {
                throw Error(file.errorString());
            }
            file.write(text(author, work));
        }
    }
    return folder;
}

QString MadeUpCorpus::writeWithGenres(const QString& folder) const {
    writeTo(folder);
    QString table = "filename,year,genre\n";
    for (int author = 0; author < authors; ++author) {
        for (int work = 0; work < works; ++work) {
            table += QString("%1,%2,%3\n")
                         .arg(textName(author, work))
                         .arg(1800 + (((7 * author) + (11 * work)) % 30))
                         .arg(work == works - 1 ? "play" : "tale");
        }
        QByteArray play = text(author, works - 1);
        Random random{seed, static_cast<uint64_t>(author), 0, 0};
        for (int added = 0; added < words / 8; ++added) {
            play += word(5 * static_cast<int>(random.below(30))) + ' ';
        }
        writeFile(folder + '/' + textName(author, works - 1) + ".txt", play);
    }
    writeFile(folder + "/metadata.csv", table.toUtf8());
    return folder;
}

Corpus MadeUpCorpus::inMemory() const {
    std::vector<NamedText> texts;
    for (int author = 0; author < authors; ++author) {
        for (int work = 0; work < works; ++work) {
            texts.push_back({textName(author, work), text(author, work)});
        }
    }
    return corpusOfTexts(texts);
}

Corpus corpusOfTexts(std::vector<NamedText> texts) {
    std::ranges::sort(texts, {}, &NamedText::name);
    CorpusRecord record;
    record.id = record.name = "made-up";
    std::vector<TextContent> contents;
    for (const NamedText& text : texts) {
        const LayerPtr words = wordsOf(text.text);
        contents.push_back({words, [bytes = text.text] { return Document{bytes}; }, {}, {}});
        TextRecord& entry = record.texts.emplace_back();
        entry.name = text.name;
        entry.edits = text.fields;
        entry.words = std::ssize(words->items);
        entry.chars = words->characters();
        entry.wordsDigest = words->digest;
    }
    readNames(record);
    applyAuthorRule(record);
    return {record, std::make_shared<Contents>(std::move(contents))};
}

Corpus importFolder(const QString& path, const ImportOptions& options) {
    return importCorpus(recordFor({path}, options), Job());
}

QByteArray madeUpAnnotation(const QByteArray& text) {
    constexpr std::array tags{"NOUN", "VERB", "PRON", "ADJ"};
    QByteArray conllu;
    int number = 0;
    for (const QString& word : itemsOf(*wordsOf(text))) {
        conllu += QString("%1\t%2\t%3\t%4\t_\t_\t_\t_\t_\t_\n")
                      .arg(++number)
                      .arg(word, word.left(2), tags[(word.size() / 2 + word[0].unicode()) % tags.size()])
                      .toUtf8();
    }
    return conllu;
}

QStringList itemsOf(const Layer& layer) {
    QStringList items;
    for (const uint32_t item : layer.items) {
        items.append(layer.vocabulary.text(item));
    }
    return items;
}

} // namespace stylomap
