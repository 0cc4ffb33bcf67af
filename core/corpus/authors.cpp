#include "core/corpus/authors.h"

#include "core/corpus/source_files.h"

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
QStringList tellingFolders(const std::vector<TextRecord>& texts) {
    static const QRegularExpression level(R"(^level\d$)", QRegularExpression::CaseInsensitiveOption);
    QList<QStringList> paths;
    for (const TextRecord& text : texts) {
        QStringList folders = text.name.split('/');
        folders.removeLast();
        folders.removeIf(
            [](const QString& folder) { return isStyloFolder(folder) || folder.contains(level); });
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
        R"(^\[?(anon\.?|anonym(e|ous)?|unknown( author)?|author unknown|disputed|unbekannt|inconnu|ismeretlen|невідомий|\?+|n/a|-)\]?$)",
        QRegularExpression::CaseInsensitiveOption);
    return author.contains(unknown);
}

} // namespace

QString workOfSlice(const QString& textName) {
    static const QRegularExpression slice(R"(^((.*/)?[^/_]+_[^/]+)_\d+$)");
    // Bare numbers in an author's own folder are more often poems than chapters, so they need a second
    // folder.
    static const QRegularExpression chapter(
        R"(^(?|(.+)/(?:chapter|chapitre|chap|ch|kapitel|fejezet|розділ|part|teil)[ _.-]*\d+(?:[ _.-][^/]*)?|(.+/.+)/\d+)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString folder = chapter.match(textName).captured(1);
    return folder.isEmpty() ? slice.match(textName).captured(1) : folder;
}

void readNames(CorpusRecord& corpus) {
    const QStringList folders = tellingFolders(corpus.texts);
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
            const QString sliced = workOfSlice(text.name);
            text.found[field::work] = sliced.isEmpty() ? text.name : sliced;
        }
    }
}

void applyAuthorRule(CorpusRecord& corpus) {
    QStringList rules = namesOf(authorRules);
    if (!corpus.options.authorRule.isEmpty()) {
        rules = QStringList{corpus.options.authorRule};
    } else if (!namesLookLikeAuthors(corpus.texts)) {
        rules.swapItemsAt(rules.indexOf("name"), rules.indexOf("folder"));
    }
    for (TextRecord& text : corpus.texts) {
        const auto rule = std::ranges::find_if(
            rules, [&](const QString& name) { return text.authorsByRule.contains(name); });
        text.authorRule = rule != rules.end() ? *rule : QString();
        const QString author = text.authorsByRule.value(text.authorRule);
        text.found[field::author] = meansUnknown(author) ? QString() : author;
        const auto [firstWord, rest] = authorAndTitleIn(text.name);
        if (text.authorRule == "folder" && text.found.value(field::title) == rest &&
            !author.contains(firstWord)) {
            text.found[field::title] = text.name.section('/', -1); // as in Bronte/Jane_Eyre
        }
    }
}

} // namespace stylomap
