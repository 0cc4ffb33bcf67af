#include "ui/state/tour.h"

namespace stylomap {
namespace {

PanelSetting paperPanel(const char* corpus, FeatureSetting features = {},
                        Protocol protocol = Protocol::LeaveOneOut) {
    PanelSetting panel{corpus, {}};
    panel.spec.features = features;
    panel.spec.protocol = protocol;
    return panel;
}

View tourStep(const QString& title, const QString& note, const std::array<PanelSetting, 2>& panels,
              CellAddress marked, Score score = Score::Accuracy, bool difference = false) {
    return {title, note, panels, marked, 0, score, difference, {}};
}

} // namespace

std::vector<View> tour() {
    const PanelSetting hungarian = paperPanel("eltec-hun");
    const PanelSetting english = paperPanel("eltec-eng");
    const PanelSetting french = paperPanel("eltec-fra");
    return {
        tourStep(
            Tr::tr("Reading a heatmap"),
            Tr::tr(
                "Each cell is an experiment: hide a novel's author, and let the computer name one. Upwards "
                "the samples get longer, and to the right more of the commonest words are compared. In the "
                "marked cell it is right 88% of the time for Hungarian, and 65% for English."),
            {hungarian, english}, {8000, 300}),
        tourStep(
            Tr::tr("Longer samples help"),
            Tr::tr("Read up a column. Averaged over 100 to 1,000 features, English rises from 44% with 5,000 "
                   "words to 62% with 10,000, and to 84% with whole novels. French does much the same."),
            {english, french}, {5000, 300}),
        tourStep(Tr::tr("Languages differ"),
                 Tr::tr("With 5,000 words, Hungarian averages 75% and French 48%. But these corpora also "
                        "differ in authors, genres and years, so language may not be the cause. That is why "
                        "the paper turns to translations."),
                 {hungarian, french}, {5000, 300}),
        tourStep(Tr::tr("Words against characters"),
                 Tr::tr("The right panel counts runs of three letters. On whole English novels they average "
                        "91%, against 84% for words. That is two novels of thirty, too few to be sure of. "
                        "Below the top row the sizes count different things."),
                 {english, paperPanel("eltec-eng", {Level::Chars, ItemType::Plain, 3})}, {wholeText, 500}),
        tourStep(Tr::tr("More features, worse results?"),
                 Tr::tr("Under leave-one-out, on the left, 8,000 English words fall from 66% with 100 "
                        "features to 38% with 2,000. The paper reports such a decline too. Under the "
                        "stratified protocol they rise from 73% to 83%. So in our reconstruction the "
                        "protocol causes most of it; we have not seen the paper's code."),
                 {english, paperPanel("eltec-eng", {}, Protocol::Stratified)}, {8000, 2000}),
        tourStep(Tr::tr("Accuracy against kappa"),
                 Tr::tr("Colour now shows kappa. Among ten authors, guessing is right one time in ten, and "
                        "kappa takes that luck out. In the marked English cell an accuracy of 28% is a "
                        "kappa of only 0.20."),
                 {english, hungarian}, {5000, 2000}, Score::Kappa),
        tourStep(
            Tr::tr("What the paper found for translations"),
            Tr::tr("The paper translated each corpus with DeepL, and accuracy fell: from 86% to 60–70% for "
                   "Hungarian, from 76% to 50% for Ukrainian, from 50% to 30–40% for English, and by about "
                   "10 points for French. We do not have those translations. These panels show two of the "
                   "originals."),
            {hungarian, paperPanel("eltec-ukr")}, {10'000, 500}),
        tourStep(Tr::tr("What rule-based translation does"),
                 Tr::tr("We translated English and French with Apertium, which works by rules and not like "
                        "DeepL. This is French minus French in Spanish: the dots say that no cell really "
                        "differs. At 10,000 words and whole novels, none of our four translations loses more "
                        "than 3 points. Thirty novels cannot rule out a loss of about 10 points."),
                 {french, paperPanel("eltec-fra-spa")}, {10'000, 500}, Score::Accuracy, true),
    };
}

std::vector<TourStop> tourStops() {
    std::vector<TourStop> stops;
    for (const View& view : tour()) {
        stops.push_back({Tr::tr("Compare"), view});
    }
    const auto visit = [&](const QString& page, const QString& note) {
        stops.push_back(
            {page, tourStep(page, note, {paperPanel("eltec-eng"), paperPanel("eltec-hun")}, {8000, 300})});
    };
    visit(
        Tr::tr("Overview"),
        Tr::tr(
            "Each bar sums up a whole heatmap. The whiskers show how sure that is, and the dashed line what "
            "guessing would score. A click opens a bar's heatmap."));
    visit(Tr::tr("Corpora"),
          Tr::tr("These are the texts behind the English heatmap. With your own, the check-up here finds "
                 "what would "
                 "spoil a result, such as a duplicate or a name that is spelled two ways."));
    visit(
        Tr::tr("Attribute"),
        Tr::tr(
            "Here the method is put to use. Choose a text as disputed, and it gets a verdict, with how often "
            "such verdicts are right on the known texts."));
    visit(Tr::tr("Explore"), Tr::tr("Trees and maps arrange the texts by likeness, without knowing who wrote "
                                    "them. Each author keeps one "
                                    "colour in every view. You can also look up any word here."));
    visit(Tr::tr("Composition"),
          Tr::tr("Why is a corpus hard? Here are its hardest texts, what sets an author's works apart, and "
                 "what changes with fewer authors or works."));
    visit(Tr::tr("Report"), Tr::tr("“Add to report” keeps what any view shows. From here it goes into an "
                                   "article, to a reviewer or to a class. Three short lessons show how."));
    return stops;
}

} // namespace stylomap
