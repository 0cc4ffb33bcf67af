#include "app/service_options.h"

#include "core/services/keys.h"

#include <QLocale>

namespace stylomap {

Annotator annotatorFrom(const Arguments& arguments, const QString& toolOption) {
    std::ignore = arguments.required(toolOption);
    const auto tool = static_cast<Annotator::Tool>(arguments.choice(toolOption, annotationTools));
    if (tool == Annotator::Tool::Hunspell) {
        return {tool, arguments.text("model")};
    }
    return {
        tool,
        arguments.required(tool == Annotator::Tool::Command && !arguments.has("model") ? "command" : "model"),
        tool == Annotator::Tool::Command ? QString() : arguments.text("program")};
}

Options translatorOptions() {
    return {{"with", "The translation engine: " + namesOf(translationEngines).join(", ") + '.', "ENGINE"},
            {"from", "The source language, where the corpus does not say.", "LANG"},
            {"command", "A program from text to text. It is not run through a shell.", "COMMAND"},
            {"server", "The engine's address, where it is not the usual one.", "URL"},
            {"yes", "Send the texts without asking."}};
}

TranslatorSetting translatorFrom(const Arguments& arguments) {
    std::ignore = arguments.required("with");
    const QString engine = translationEngines[arguments.choice("with", translationEngines)].name;
    return {engine,
            {},
            {},
            engine == "command" ? arguments.required("command") : QString(),
            engine == "command" || engine == "apertium" ? QString() : arguments.text("server"),
            apiKeyFor(engine)};
}

void sayIfAny(const QString& note) {
    if (!note.isEmpty()) {
        say(note);
    }
}

void confirmSending(const Arguments& arguments, const QString& destination, qint64 characters) {
    if (destination.isEmpty() || characters == 0) {
        return;
    }
    say(QString("%1 characters will be sent to %2, and may be billed.")
            .arg(QLocale().toString(characters), destination));
    if (arguments.has("yes")) {
        return;
    }
    say("Send them? [y/N]");
    if (!QStringList{"y", "yes"}.contains(lineFromUser(), Qt::CaseInsensitive)) {
        throw Error("Nothing was sent. Give --yes to go ahead without being asked.");
    }
}

} // namespace stylomap
