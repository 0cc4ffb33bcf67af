#include "core/experiment/split.h"

#include "core/base/numbers.h"
#include "core/experiment/columns.h"

#include <QRegularExpression>

#include <cmath>

namespace stylomap {
namespace {

using TextTest = std::function<bool(int)>;

double boundIn(const Column& column, const QString& value) {
    const double bound = numberIn(value);
    if (column.kind == Column::Kind::Groups) {
        throw Error(Tr::tr("The column “%1” does not hold numbers.").arg(column.name));
    }
    if (std::isnan(bound)) {
        throw Error(Tr::tr("“%1” is not a number.").arg(value));
    }
    return bound;
}

TextTest comparisonWith(const Column& column, const QString& sign, const QString& value) {
    return [&column, sign, bound = boundIn(column, value)](int text) {
        const double number = column.numbers[text];
        return number == bound ? sign.endsWith('=') : (number < bound) == sign.startsWith('<');
    };
}

TextTest equalityWith(const Column& column, const QString& list) {
    static const QRegularExpression range(R"(^(-?[\d.]*\d) ?(?:\.\.|-|–) ?(-?[\d.]+)$)");
    const QStringList known = column.distinctValues();
    const bool numeric = column.kind != Column::Kind::Groups;
    if (const QRegularExpressionMatch match = range.match(list); numeric && match.hasMatch()) {
        return [&column, from = boundIn(column, match.captured(1)), to = boundIn(column, match.captured(2))](
                   int text) { return column.numbers[text] >= from && column.numbers[text] <= to; };
    }
    // A value may have a comma of its own, as names do.
    const QStringList wanted = known.contains(list, Qt::CaseInsensitive)
                                   ? QStringList{list}
                                   : list.split(list.contains('|') ? '|' : ',');
    TextMask equal(column.values.size());
    for (const QString& value : wanted) {
        const double number = numberIn(value);
        const QString name = value.trimmed();
        bool found = false;
        for (int text = 0; text < countOf(equal); ++text) {
            if (numeric ? column.numbers[text] == number
                        : column.has(text) && column.values[text].compare(name, Qt::CaseInsensitive) == 0) {
                equal[text] = 1;
                found = true;
            }
        }
        if (!found) {
            throw Error(Tr::tr("No text has “%1” in the column “%2”.").arg(name, column.name) + ' ' +
                        Tr::tr("There are: %1.").arg(someOf(known)));
        }
    }
    return [equal](int text) { return equal[text] != 0; };
}

QString whyNoSplit(const std::vector<Member>& members, int classes) {
    std::vector<QSet<QString>> trained(classes);
    for (const Member& member : members) {
        if (member.trains) {
            trained[member.classIndex].insert(member.group);
        }
    }
    if (std::ranges::count_if(trained, [](const auto& groups) { return !groups.isEmpty(); }) < 2) {
        return Tr::tr("The texts to train on are by fewer than two candidates.");
    }
    const bool testable = std::ranges::any_of(members, [&](const Member& member) {
        const QSet<QString>& groups = trained[member.classIndex];
        return member.tested && groups.size() > (groups.contains(member.group) ? 1 : 0);
    });
    return testable ? QString()
                    : Tr::tr("No text to test has another work of its author among those to train on.");
}

} // namespace

TextMask textsThatMeet(const Units& units, const QString& condition) {
    static const QRegularExpression form(R"(^(.+?) ?(!=|<=|>=|=|<|>) ?(.+)$)");
    const QRegularExpressionMatch match =
        form.match(condition.simplified().normalized(QString::NormalizationForm_C));
    if (!match.hasMatch()) {
        throw Error(Tr::tr("“%1” is not a condition such as genre=novel or year<1870.").arg(condition));
    }
    const Column column = columnOf(units, match.captured(1));
    const QString sign = match.captured(2);
    const TextTest test = sign == "=" || sign == "!=" ? equalityWith(column, match.captured(3))
                                                      : comparisonWith(column, sign, match.captured(3));
    TextMask meets(units.size());
    for (int text = 0; text < countOf(units); ++text) {
        meets[text] = static_cast<uint8_t>(column.has(text) && test(text) != (sign == "!="));
    }
    if (positionOf(meets, 1) < 0) {
        throw Error(Tr::tr("No text meets the condition “%1”.").arg(condition));
    }
    return meets;
}

QStringList conditionsOn(const Units& units, const QString& column) {
    const Column read = columnOf(units, column);
    if (read.kind == Column::Kind::Groups) {
        QStringList values = read.distinctValues();
        std::ranges::stable_sort(values, {}, [&](const QString& value) { return -read.values.count(value); });
        std::ranges::for_each(values, [&](QString& value) { value.prepend(read.name + '='); });
        return values;
    }
    std::vector<double> numbers = read.numbers;
    std::erase_if(numbers, [](double number) { return std::isnan(number); });
    const double median = medianOf(numbers);
    const QString bound =
        QString::number(read.kind == Column::Kind::Years ? std::ceil(median) : median, 'g', 12);
    return {read.name + '<' + bound, read.name + ">=" + bound};
}

bool variesComposition(const GridSpec& spec) {
    const RowSetting row = spec.rowSetting(1);
    return spec.isSplit() || row.authors > 0 || row.works > 0;
}

std::vector<Member> membersUnder(const Roster& roster, const GridSpec& spec) {
    std::vector<Member> members = roster.members;
    if (!spec.isSplit()) {
        return members;
    }
    const TextMask trains = spec.trainOn.isEmpty() ? TextMask() : textsThatMeet(roster.units, spec.trainOn);
    const TextMask tested = spec.testOn.isEmpty() ? TextMask() : textsThatMeet(roster.units, spec.testOn);
    for (size_t text = 0; text < members.size(); ++text) {
        members[text].trains = trains.empty() ? tested[text] == 0 : trains[text] != 0;
        members[text].tested = tested.empty() ? trains[text] == 0 : tested[text] != 0;
    }
    return members;
}

std::vector<int> trainingWorksOf(const std::vector<Member>& members, int classes) {
    std::vector<QSet<QString>> trained(classes);
    for (const Member& member : members) {
        if (member.trains) {
            trained[member.classIndex].insert(member.work);
        }
    }
    std::vector<int> works(classes);
    std::ranges::transform(trained, works.begin(), countOf<QSet<QString>>);
    for (const Member& member : members) {
        const QSet<QString>& own = trained[member.classIndex];
        if (member.tested && own.size() > 1 && own.contains(member.work)) {
            works[member.classIndex] = countOf(own) - 1;
        }
    }
    return works;
}

QString whyNoComposition(const Roster& roster, const GridSpec& spec) {
    const RowSetting fixed = spec.normalised().fixed;
    if (!spec.isSplit() && fixed.authors == 0 && fixed.works == 0) {
        return {};
    }
    std::vector<Member> members;
    try {
        members = membersUnder(roster, spec);
    } catch (const Error& error) {
        return error.message();
    }
    if (QString reason = whyNoSplit(members, countOf(roster.classes)); !reason.isEmpty()) {
        return reason;
    }
    const std::vector<int> works = trainingWorksOf(members, countOf(roster.classes));
    if (const auto candidates = std::ssize(works) - std::ranges::count(works, 0);
        fixed.authors > candidates) {
        return tooFewCandidates(candidates);
    }
    return fixed.works > std::ranges::max(works) ? tooFewWorks(std::ranges::max(works)) : QString();
}

QString tooFewCandidates(qint64 candidates) {
    return Tr::tr("The corpus has too few candidates: %1.").arg(candidates);
}

QString tooFewWorks(qint64 most) {
    return Tr::tr("No author has so many works left to train on: %1 at most.").arg(most);
}

} // namespace stylomap
