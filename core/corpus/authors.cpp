#include "core/corpus/authors.h"

#include "core/corpus/passed_over.h"
#include "core/corpus/source_files.h"
#include "core/text/names.h"

#include <QRegularExpression>
#include <QSet>

namespace stylomap {
namespace {

std::pair<QString, QString> authorAndTitleIn(const QString& textName) {
    static const QRegularExpression dash(R"(\s[-–—]\s)");
    const QString base = textName.section('/', -1);
    const qsizetype dashAt = base.indexOf(dash);
    if (dashAt > 0) {
        return {base.left(dashAt).trimmed(), base.mid(dashAt + 3).trimmed()};
    }
    const qsizetype underscoreAt = base.indexOf('_');
    return underscoreAt > 0 ? std::pair(base.left(underscoreAt).trimmed(), base.mid(underscoreAt + 1))
                            : std::pair(QString(), base);
}

/// For each text, its folder at the first depth where the texts' folders differ.
QStringList tellingFolders(const CorpusRecord& corpus) {
    static const QRegularExpression level(R"(^level\d$)", QRegularExpression::CaseInsensitiveOption);
    QList<QStringList> paths;
    QSet<QString> looseFiles;
    for (const QString& source : corpus.sources) {
        looseFiles.insert(source.section('/', -1));
    }
    for (const TextRecord& text : corpus.texts) {
        // The first folder may be an author's, as the next one is.
        const bool lacksFolder =
            corpus.firstKeepsNames && !text.name.contains('/') && !looseFiles.contains(text.file);
        QStringList folders =
            QString(lacksFolder ? prefixAmongSeveral(corpus.sources.value(0)) + text.name : text.name)
                .split('/');
        folders.removeLast();
        folders.removeIf([](const QString& folder) {
            return isStyloFolder(folder) || isFormatFolder(folder) || folder.contains(level);
        });
        paths.append(folders);
    }
    for (int depth = 0;; ++depth) {
        QStringList folders;
        for (const QStringList& path : paths) {
            folders.append(path.value(depth));
        }
        QSet<QString> distinct(folders.begin(), folders.end());
        distinct.remove({});
        if (distinct.size() != 1) {
            return folders;
        }
    }
}

/// In Austen/pride_and_prejudice the underscores stand for spaces. Names give authors where they recur.
bool namesLookLikeAuthors(const std::vector<TextRecord>& texts) {
    static const QRegularExpression noName(
        R"(^(\d+|the|an?|l[ae]s?|une?|der|die|das|eine?|az|el|chapter|vol(ume)?|part|book|text|novel|letter|poem|story|essay)$)");
    QHash<QString, int> counts;
    for (const TextRecord& text : texts) {
        ++counts[text.authorsByRule.value("name").toLower()];
    }
    int recurring = 0;
    int covered = 0;
    for (const auto [name, count] : counts.asKeyValueRange()) {
        if (count > 1 && !name.isEmpty() && !name.contains(noName)) {
            recurring += 1;
            covered += count;
        }
    }
    return recurring > 1 && covered * 2 >= std::ssize(texts);
}

/// Anonymous works are not one author's.
bool meansUnknown(const QString& author) {
    static const QRegularExpression unknown(
        R"(^[\[(]?(anon\.?|an[oó]n[yi]m(e|o|ous|us)?\.?|various|n\. ?n\.|unknown( author)?|author unknown|disputed|unbekannt|inconnu|ismeretlen|невідомий|\?+|n/a|-)[\])]?$)",
        QRegularExpression::CaseInsensitiveOption);
    return author.contains(unknown);
}

/// The collection, work and language in the name of a CTS edition, as Perseus and OpenITI use them.
QRegularExpressionMatch ctsName(const QString& textName) {
    static const QRegularExpression name(
        R"((?:^|/)(?<work>(?<group>[^./]*\d[^./]*)\.[^./]+)\.[^./]+-(?<language>[a-z]{3})\d+$)");
    return name.match(textName);
}

/// The editions and translations of a work are that work, under one name for its author: the original's.
void readCtsNames(CorpusRecord& corpus) {
    const QString usual = corpus.languages().value(0);
    QHash<QString, QString> authors;
    std::vector<std::pair<TextRecord*, QString>> editions;
    for (TextRecord& text : corpus.texts) {
        if (const QRegularExpressionMatch name = ctsName(text.name); name.hasMatch()) {
            const QString work = name.captured("work");
            editions.emplace_back(&text, work);
            if (!authors.contains(work) || text.found.value(field::language) == usual) {
                authors[work] = text.authorsByRule.value("header");
            }
            // Perseus numbers its collections, which may be anonymous; OpenITI names them after the author.
            text.authorsByRule.remove("folder");
            if (work.front().isDigit()) {
                text.authorsByRule["name"] = name.captured("group");
            }
        }
    }
    for (const auto& [text, work] : editions) {
        if (!authors[work].isEmpty()) {
            text->authorsByRule["header"] = authors[work];
        }
        if (text->found.value(field::work) == text->name) {
            text->found[field::work] = work;
        }
    }
}

/// The rules in the order in which they suit the corpus.
QStringList rulesFor(const CorpusRecord& corpus) {
    if (!corpus.options.authorRule.isEmpty()) {
        return {corpus.options.authorRule};
    }
    if (namesLookLikeAuthors(corpus.texts)) {
        return namesOf(authorRules);
    }
    QSet<QString> folders;
    for (const TextRecord& text : corpus.texts) {
        folders.insert(text.authorsByRule.value("folder"));
    }
    // A folder for each text is named after the book.
    return folders.size() == std::ssize(corpus.texts)
               ? QStringList{"metadata", "header", "archive", "folder", "name"}
               : QStringList{"metadata", "header", "folder", "archive", "name"};
}

QString ruleFor(const TextRecord& text, const QStringList& rules) {
    const auto rule =
        std::ranges::find_if(rules, [&](const QString& name) { return text.authorsByRule.contains(name); });
    if (rule == rules.end()) {
        return {};
    }
    // The user's own short name, or word that the author is in doubt, also fits their files from elsewhere.
    for (const char* own : {"folder", "name"}) {
        const QString name = text.authorsByRule.value(own);
        if (*rule == "archive" && rules.size() > 1 && !name.isEmpty() &&
            (meansUnknown(name) ||
             text.authorsByRule["archive"].split(' ').contains(name, Qt::CaseInsensitive))) {
            return own;
        }
    }
    return *rule;
}

} // namespace

QString languageInName(const QString& textName) {
    return ctsName(textName).captured("language");
}

QString workOfSlice(const QString& textName) {
    static const QRegularExpression slice(R"(^((.*/)?[^/_]+_[^/]+)_(?!(1\d|20)\d\d$)\d+$)");
    // Bare numbers in an author's own folder are more often poems than chapters, so they need a second
    // folder.
    static const QRegularExpression chapter(
        R"(^(?|(.+)/(?:chapter|chapitre|chap|ch|kapitel|fejezet|розділ|part|teil)[ _.-]*\d+(?:[ _.-][^/]*)?|(.+/.+)/\d+)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString folder = chapter.match(textName).captured(1);
    return folder.isEmpty() ? slice.match(textName).captured(1) : folder;
}

void readNames(CorpusRecord& corpus) {
    const QStringList folders = tellingFolders(corpus);
    for (int index = 0; index < std::ssize(corpus.texts); ++index) {
        TextRecord& text = corpus.texts[index];
        const auto [author, title] = authorAndTitleIn(text.name);
        if (!author.isEmpty()) {
            text.authorsByRule["name"] = author;
        }
        if (!folders[index].isEmpty()) {
            text.authorsByRule["folder"] = folders[index];
        }
        if (!text.found.contains(field::title)) {
            text.found[field::title] = title;
        }
        if (!text.found.contains(field::work)) {
            // After slice 999, a number is no year.
            const QString lastBeforeYears = text.name.left(text.name.lastIndexOf('_') + 1) + "999";
            const bool goesOn = text.name.right(4).toInt() > 0 && corpus.indexOf(lastBeforeYears) >= 0;
            const QString sliced = workOfSlice(goesOn ? lastBeforeYears : text.name);
            text.found[field::work] = sliced.isEmpty() ? text.name : sliced;
        }
    }
    readCtsNames(corpus);
}

void applyAuthorRule(CorpusRecord& corpus) {
    const QStringList rules = rulesFor(corpus);
    for (TextRecord& text : corpus.texts) {
        if (peopleIn(text.authorsByRule.value(text.authorRule)).size() > 1) {
            text.found.remove(field::collaborators); // as the rule before gave them
        }
        text.authorRule = ruleFor(text, rules);
        const QStringList people = peopleIn(text.authorsByRule.value(text.authorRule));
        const QString author = people.size() == 1 ? people.first() : QString();
        text.found[field::author] = meansUnknown(author) ? QString() : author;
        if (people.size() > 1) {
            text.found[field::collaborators] = people.join("; ");
        }
        const auto [firstWord, rest] = authorAndTitleIn(text.name);
        if (text.authorRule == "folder" && text.found.value(field::title) == rest &&
            !author.contains(firstWord)) {
            text.found[field::title] = text.name.section('/', -1); // as in Bronte/Jane_Eyre
        }
    }
}

} // namespace stylomap
