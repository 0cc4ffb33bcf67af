#include "app/commands.h"
#include "app/corpus_argument.h"
#include "app/service_options.h"
#include "core/services/keys.h"
#include "core/services/translation.h"

namespace stylomap {
namespace {

void runTranslate(const Arguments& arguments) {
    if (arguments.has("store-key")) {
        const QString engine = translationEngines[arguments.choice("store-key", translationEngines)].name;
        std::ignore = arguments.positional(0, 0);
        arguments.refuseUnread();
        say("Type the key, and press Enter.");
        storeApiKey(engine, lineFromUser());
        return;
    }
    const QString folder = arguments.required("output");
    TranslatorSetting setting = translatorFrom(arguments);
    setting.to = arguments.required("to");
    const CorpusChoice choice = corpusChoiceFrom(arguments);
    const QString from = arguments.text("from");
    std::ignore = arguments.flag("yes");
    arguments.refuseUnread();
    Project project;
    const Corpus corpus = project.loader(
        CorpusArgument(arguments.positional(1, 1).first()).takeInto(project, choice, arguments))(
        consoleJob(arguments, "Reading"));
    setting.from = languageCode(from.isEmpty() ? corpus.record.languages().value(0) : from);
    const Job job = consoleJob(arguments, "Translating " + corpus.record.name);
    Translation translation(corpus, setting, folder, job);
    confirmSending(arguments, translation.destination(), translation.charactersLeft());
    sayIfAny(translation.run(job));
    say("The translation is in " + translation.folder());
}

} // namespace

Command translateCommand() {
    return {
        "translate",
        "CORPUS --to LANG --with ENGINE -o FOLDER",
        "Translate a corpus into a new one that keeps its authors and works. Run again, it goes on where it "
        "stopped, and sends no finished "
        "paragraph twice. Keys come from DEEPL_AUTH_KEY, LIBRETRANSLATE_API_KEY or the system's keychain.",
        {"novels --to spa --with apertium -o novels-spa",
         "novels --from hu --to en --with deepl -o novels-eng", "--store-key deepl"},
        Options{{"to", "The target language, as in es, spa or pt-BR.", "LANG"},
                {{"o", "output"}, "An empty folder, or that of an unfinished run.", "FOLDER"},
                {"store-key", "Read this engine's key from standard input, and put it in the keychain.",
                 "ENGINE"}} +
            translatorOptions() + corpusOptions(),
        runTranslate};
}

} // namespace stylomap
