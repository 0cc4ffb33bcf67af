#include "ui/views/compare/no_data.h"

#include "core/store/provenance.h"
#include "ui/views/corpora/corpus_actions.h"

namespace stylomap {
namespace {

/// The stored setting that differs least from the one asked for.
std::optional<GridSpec> nearestStored(const Library& library, const PanelSetting& setting) {
    const GridSpec& asked = setting.spec;
    const auto distance = [&](const GridSpec& stored) {
        return std::tuple(stored.features.level != asked.features.level,
                          stored.features.type != asked.features.type,
                          std::abs(stored.features.n - asked.features.n),
                          stored.classifier != asked.classifier, stored.protocol != asked.protocol);
    };
    const std::vector<GridSpec> specs = library.currentSpecs(setting.corpusId);
    return specs.empty() ? std::nullopt : std::optional(std::ranges::min(specs, {}, distance));
}

/// With the axes, which no heatmap shows here and the selectors do not either.
QString fullSettings(const CorpusRecord& corpus, const GridSpec& spec) {
    QStringList parts{settingsLine(corpus, spec)};
    if (!spec.rows.empty()) {
        parts.append(Tr::tr("Rows") + ": " +
                     formatAxisValues(spec.rows, spec.rowAxis == RowAxis::SampleSize));
    }
    if (!spec.columns.empty()) {
        parts.append(Tr::tr("Columns") + ": " + formatAxisValues(spec.columns, false));
    }
    return parts.join("; ");
}

void addCorpusRemedies(Absence& absence, Shell& shell, QWidget* parent, const PanelSetting& setting,
                       const std::function<void(const PanelSetting&)>& choose) {
    const CorpusRecord& corpus = *shell.session.library().corpus(setting.corpusId);
    if (corpus.kind == CorpusKind::Results || !setting.spec.features.isMeaningful()) {
        return;
    }
    QStringList unannotated;
    int included = 0;
    for (const TextRecord& text : corpus.texts) {
        included += text.excluded() ? 0 : 1;
        if (!text.excluded() && text.annotator.isEmpty()) {
            unannotated.append(text.name);
        }
    }
    const bool lacksLayer = setting.spec.features.type != ItemType::Plain &&
                            (!unannotated.isEmpty() || shell.session.isBundled(corpus.id));
    if (lacksLayer && corpus.kind == CorpusKind::Texts && shell.session.hasTexts(corpus.id)) {
        absence.remedies.push_back(
            {"annotate", Tr::tr("Annotate") + "…", [&shell, parent, setting, choose] {
                 annotateCorpusInWindow(shell, parent, setting.corpusId,
                                        [setting, choose](const QString& id) { choose({id, setting.spec}); });
             }});
        if (!unannotated.isEmpty() && unannotated.size() < included) {
            absence.remedies.push_back(leaveOutRemedy(shell, setting, unannotated, choose));
        }
    } else if (!shell.session.isBundled(corpus.id)) {
        absence.remedies.push_back(
            {"showCorpus", Tr::tr("Show the texts"), [&shell, id = corpus.id] { shell.showCorpus(id); }});
    }
}

} // namespace

Remedy leaveOutRemedy(Shell& shell, const PanelSetting& setting, const QStringList& texts,
                      const std::function<void(const PanelSetting&)>& choose) {
    return {"leaveOut",
            texts.size() == 1 ? Tr::tr("Leave out %1").arg(texts.first().right(40))
                              : Tr::tr("Leave out %n text(s)", nullptr, countOf(texts)),
            [&shell, setting, texts, choose] {
                shell.banner.guard([&] {
                    choose({shell.session.edit(Tr::tr("Leave out"), setting.corpusId, leavingOut(texts)),
                            setting.spec});
                });
            }};
}

Absence absenceOf(Shell& shell, QWidget* parent, const PanelSetting& setting,
                  const std::function<void(const PanelSetting&)>& choose) {
    const Session& session = shell.session;
    const CorpusRecord* corpus = session.library().corpus(setting.corpusId);
    if (corpus == nullptr) {
        return {Tr::tr("Choose a corpus, or open a folder of texts."), false, {}};
    }
    const GridSpec& spec = setting.spec;
    const bool bundled = session.isBundled(corpus->id);
    Absence absence{
        whyNoGrid(*corpus, session.library().roster(corpus->id, spec.classColumn), spec), false, {}};
    const QString notYet = session.isOutdated(corpus->id, spec)
                               ? Tr::tr("The corpus has changed since this was computed.")
                               : Tr::tr("This has not been computed: %1.").arg(fullSettings(*corpus, spec));
    if (!absence.reason.isEmpty()) {
        addCorpusRemedies(absence, shell, parent, setting, choose);
    } else if (!session.hasTexts(corpus->id) && !bundled) {
        absence.reason =
            notYet + ' ' + Tr::tr("The texts of %1 are not on this computer.").arg(corpus->label());
        absence.remedies.push_back({"locate", Tr::tr("Find the texts") + "…",
                                    [&shell, parent, id = corpus->id] { locateTexts(shell, parent, id); }});
    } else if (!session.hasTexts(corpus->id)) {
        absence.reason = notYet + ' ' + Tr::tr("The bundled study holds results, not novels.");
        if (corpus->originId.isEmpty()) {
            absence.remedies.push_back({"getNovels", Tr::tr("Get the novels") + "…",
                                        [&shell, parent] { getNovels(shell, parent); }});
        }
    } else if (bundled && spec.features.type != ItemType::Plain) {
        absence.reason =
            notYet + ' ' +
            Tr::tr("The lemmas and tags are not on this computer. Annotate the corpus to make new ones.");
        addCorpusRemedies(absence, shell, parent, setting, choose);
    } else {
        absence = {notYet, true, {}};
    }
    const std::optional<GridSpec> nearest = nearestStored(session.library(), setting);
    if (nearest && *nearest != spec && (!absence.computable || nearest->features == spec.features)) {
        absence.remedies.push_back({"showNearest", Tr::tr("Show the nearest result"),
                                    [choose, next = PanelSetting{corpus->id, *nearest}] { choose(next); }});
    }
    return absence;
}

} // namespace stylomap
