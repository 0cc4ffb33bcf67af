#include "ui/views/compare/no_data.h"

#include "core/settings/typed_settings.h"
#include "ui/views/corpora/corpus_actions.h"

namespace stylomap {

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

std::vector<Remedy> remediesFor(Shell& shell, QWidget* parent, const Availability& availability,
                                const PanelSetting& setting,
                                const std::function<void(const PanelSetting&)>& choose) {
    const QString id = setting.corpusId;
    std::vector<Remedy> remedies;
    for (const Availability::Step step : availability.steps) {
        switch (step) {
        case Availability::Step::Annotate:
            remedies.push_back({"annotate", Tr::tr("Annotate") + "…", [&shell, parent, setting, choose] {
                                    annotateCorpusInWindow(shell, parent, setting.corpusId,
                                                           [setting, choose](const QString& annotated) {
                                                               choose({annotated, setting.spec});
                                                           });
                                }});
            break;
        case Availability::Step::LeaveOut:
            remedies.push_back(leaveOutRemedy(shell, setting, availability.textsToLeaveOut, choose));
            break;
        case Availability::Step::ShowTexts:
            remedies.push_back(
                {"showCorpus", Tr::tr("Show the texts"), [&shell, id] { shell.showCorpus(id); }});
            break;
        case Availability::Step::FindTexts:
            remedies.push_back({"locate", Tr::tr("Find the texts") + "…",
                                [&shell, parent, id] { locateTexts(shell, parent, id); }});
            break;
        case Availability::Step::GetNovels:
            remedies.push_back({"getNovels", Tr::tr("Get the novels") + "…",
                                [&shell, parent] { getNovels(shell, parent); }});
            break;
        }
    }
    if (availability.nearest) {
        remedies.insert(remedies.begin(),
                        {"showNearest", Tr::tr("Show the nearest result"),
                         [choose, next = PanelSetting{id, *availability.nearest}] { choose(next); }});
    }
    return remedies;
}

Absence absenceOf(Shell& shell, QWidget* parent, const PanelSetting& setting,
                  const std::function<void(const PanelSetting&)>& choose) {
    const Availability availability = shell.session.availability(gridRequest(setting.corpusId, setting.spec));
    return {availability.reason, availability.worthComputing,
            remediesFor(shell, parent, availability, setting, choose)};
}

} // namespace stylomap
