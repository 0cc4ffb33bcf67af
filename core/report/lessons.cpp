#include "core/report/lessons.h"

#include "core/analyses/comparisons.h"
#include "core/analyses/workbench.h"
#include "core/base/wording.h"
#include "core/settings/typed_settings.h"
#include "core/store/bundled.h"

namespace stylomap {
namespace {

class LessonWriter {
public:
    /// Adds a step, whose note can then be written from its result.
    ReportEntry& step(const QString& title, const Request& request, CellAddress marked = {}) {
        ReportEntry& entry = m_steps.emplace_back(entryFor(m_bench.ensure(request, Job()), title));
        entry.marked = marked;
        return entry;
    }

    [[nodiscard]] const Report& steps() const { return m_steps; }

private:
    Workbench m_bench{bundledLibrary(), std::make_shared<TextCache>(), {.countsOnly = true}};
    Report m_steps;
};

Request panels(const QString& kind, const std::vector<Request>& grids) {
    return {grids.front().corpusId, Settings(kind), grids};
}

Request usualGrid(const QString& corpusId) {
    return gridRequest(corpusId, {});
}

double accuracyAt(const ReportEntry& entry, int side, CellAddress address) {
    const Cell* cell = entry.result->input(side).heatmap().find(address.row, address.features);
    return cell != nullptr ? cell->accuracy : blank;
}

Report readingAHeatmap() {
    LessonWriter lesson;
    const Request english = panels("figure", {usualGrid("eltec-eng")});
    ReportEntry* step = &lesson.step(Tr::tr("One cell is one experiment"), english, {5000, 100});
    const Grid& grid = step->result->input(0).heatmap();
    step->note = Tr::tr("Take 5,000 words of each of %1 novels, hide a novel's author, and let the computer name one of the %2 from the 100 commonest words. It is right %3 of the time. Guessing would get %4.")
                     .arg(QString::number(grid.members.size()), QString::number(grid.classes.size()), perCent(accuracyAt(*step, 0, step->marked)), perCent(1.0 / countOf(grid.classes)));
    step = &lesson.step(Tr::tr("Upwards, the samples get longer"), english, {wholeText, 100});
    step->note = Tr::tr("With the same 100 words, 10,000 words of each novel give %1, and the whole novels %2.")
                     .arg(perCent(accuracyAt(*step, 0, {10'000, 100})), perCent(accuracyAt(*step, 0, step->marked)));
    step = &lesson.step(Tr::tr("To the right, more words are compared"), english, {5000, 1000});
    step->note = Tr::tr("At 5,000 words, the 50 commonest words give %1, the 1,000 commonest %2, and the 2,000 commonest %3.")
                     .arg(perCent(accuracyAt(*step, 0, {5000, 50})), perCent(accuracyAt(*step, 0, step->marked)), perCent(accuracyAt(*step, 0, {5000, 2000})));
    const std::vector<Request> pair{usualGrid("eltec-hun"), usualGrid("eltec-eng")};
    step = &lesson.step(Tr::tr("Two corpora side by side"), panels("figure", pair), {5000, 100});
    step->note = Tr::tr("In the marked cell the Hungarian novels have %1, and the English %2. Point at other cells: is the gap the same everywhere?")
                     .arg(perCent(accuracyAt(*step, 0, step->marked)), perCent(accuracyAt(*step, 1, step->marked)));
    step = &lesson.step(Tr::tr("Is the gap real?"), panels("difference", pair), {5000, 100});
    const Table& gaps = step->result->table("difference");
    const qsizetype real = gaps.header.indexOf("real");
    step->note = Tr::tr("A few dozen novels are few. In %1 of these %2 cells the gap is larger than the choice of novels could explain. In the others, the corpora cannot be told apart.")
                     .arg(std::ranges::count(gaps.rows, QVariant("yes"), [real](const QVariantList& row) { return row.value(real); })).arg(gaps.rows.size());
    return lesson.steps();
}

struct BundledLesson : Choice {
    Report (*write)();
};

constexpr std::array lessonTable{
    BundledLesson{{"heatmap", QT_TRANSLATE_NOOP("stylomap::Tr", "Lesson: reading a heatmap"), QT_TRANSLATE_NOOP("stylomap::Tr", "The notes are model-made, and their numbers come from the bundled data.")}, readingAHeatmap},
};

} // namespace

std::span<const Choice> bundledLessons() {
    static const std::vector<Choice> choices(lessonTable.begin(), lessonTable.end());
    return choices;
}

Report bundledLesson(const QString& name) {
    return lessonTable[indexOfChoice(lessonTable, name)].write();
}

} // namespace stylomap
