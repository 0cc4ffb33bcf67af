#include "core/store/json.h"
#include "core/settings/typed_settings.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace stylomap {
namespace {

// Each type lists its members once, for reading and writing alike.

template <class Io>
void describe(Io& io, TextRecord& text) {
    io("name", text.name);
    io("file", text.file);
    io("found", text.found);
    io("edits", text.edits);
    io("authors_by_rule", text.authorsByRule);
    io("author_rule", text.authorRule);
    io("words", text.words);
    io("chars", text.chars);
    io("words_digest", text.wordsDigest);
    io("annotator", text.annotator);
    io("annotation_digest", text.annotationDigest);
    io("contained_in", text.containedIn);
    io("mixed_script_words", text.mixedScriptWords);
    io("seems_foreign", text.seemsForeign);
    io("traits", text.traits);
}

template <class Io>
void describe(Io& io, ImportOptions& options) {
    io("encoding", options.reading.encoding);
    io("skipped_elements", options.reading.skippedElements);
    io("language", options.reading.spelling.language);
    io("keep_spelling", options.reading.spelling.keep);
    io("encodings", options.encodings);
    io.choice("splitting", options.splitting, {"letters", "spaces"});
    io("new_text_at", options.newTextAt);
    io("author_rule", options.authorRule);
    io("skipped_files", options.skippedFiles);
    io("annotator", options.annotator);
}

template <class Io>
void describe(Io& io, Glossary& glossary) {
    io("name", glossary.name);
    io("language", glossary.language);
    io("entries", glossary.entries);
    io("corrections", glossary.corrections);
}

template <class Io>
void describe(Io& io, FeatureSetting& setting) {
    io.choice("level", setting.level, namesOf(levels));
    io.choice("type", setting.type, namesOf(itemTypes));
    io("n", setting.n);
}

template <class Io>
void describe(Io& io, Override& override) {
    io("text", override.text);
    io("name", override.name);
    io("before", override.before);
    io("after", override.after);
}

template <class Io>
void describe(Io& io, CorpusRecord& record) {
    io("id", record.id);
    io("name", record.name);
    io("title", record.title);
    io("origin", record.originId);
    io("credit", record.credit);
    io("weak_tagger", record.weakTagger);
    io.choice("kind", record.kind, {"texts", "frequencies", "results"});
    io("table_features", record.tableSetting);
    io("unstated", record.unstated);
    io("sources", record.sources);
    io("first_keeps_names", record.firstKeepsNames);
    io("signature", record.signature);
    io("options", record.options);
    io("glossary", record.glossary);
    io("overrides", record.overrides);
    io("selected_with", record.selectedWith);
    io("only_disputed", record.onlyDisputed);
    io("texts", record.texts);
    io("absent_texts", record.absentTexts);
    io("unread_files", record.unreadFiles);
    io("unmatched_rows", record.unmatchedRows);
}

/// As format 1 had it. Today's settings are spelled by their table.
template <class Io>
void describeFormat1(Io& io, GridSpec& spec) {
    io("features", spec.features);
    io("stop_words", spec.filter.stopWords);
    io("pronouns", spec.filter.pronouns);
    io("feature_list", spec.filter.featureList);
    io("classifier", spec.classifier.name);
    io("svm_c", spec.classifier.cost);
    io("knn_k", spec.classifier.neighbours);
    io.choice("protocol", spec.protocol, namesOf(protocols));
    io("class", spec.classColumn);
    io("test_language", spec.testLanguage);
    io("sample_size", spec.fixed.sampleSize);
    io.choice("sampling", spec.fixed.sampling.kind, namesOf(samplings));
    io("chunk_length", spec.fixed.sampling.chunkLength);
    io("culling", spec.fixed.culling);
    io("start_rank", spec.fixed.startRank);
    io.choice("row_axis", spec.rowAxis, namesOf(rowAxes));
    io("rows", spec.rows);
    io("mff", spec.columns);
    io("iterations", spec.iterations);
    io("seed", spec.seed);
}

template <class Io>
void describe(Io& io, PanelSetting& panel) {
    io("corpus", panel.corpusId);
    io("settings", panel.spec);
}

template <class Io>
void describe(Io& io, View& view) {
    io("title", view.title);
    io("note", view.note);
    io("left", view.panels[0]);
    io("right", view.panels[1]);
    io("marked_row", view.marked.row);
    io("marked_mff", view.marked.features);
    io.choice("marked_side", view.markedSide, {"left", "right"});
    io.choice("score", view.score, namesOf(scoreChoices));
    io("difference", view.difference);
    io("as_is", view.asIs);
    io("links", view.links);
}

template <class T>
concept Sequence = requires(T list) { list.emplace_back(); };

struct JsonWriter {
    QJsonObject json;

    template <class T>
    static QJsonValue encode(T& value) {
        if constexpr (std::is_same_v<T, uint64_t>) {
            return QString::number(value); // JSON's numbers hold 53 bits
        } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
            return value;
        } else if constexpr (std::is_same_v<T, Fields>) {
            QJsonObject object;
            for (const auto [key, text] : std::as_const(value).asKeyValueRange()) {
                object[key] = text;
            }
            return object;
        } else if constexpr (std::is_same_v<T, GridSpec>) {
            return settingsOf(value).toJson();
        } else if constexpr (Sequence<T>) {
            QJsonArray array;
            for (auto& item : value) {
                array.append(encode(item));
            }
            return array;
        } else {
            JsonWriter writer;
            describe(writer, value);
            return writer.json;
        }
    }

    template <class T>
    void operator()(const char* name, T& value) {
        json[QLatin1String(name)] = encode(value);
    }

    template <class T>
    void choice(const char* name, T& value, const QStringList& names) {
        json[QLatin1String(name)] = names[static_cast<int>(value)];
    }
};

struct JsonReader {
    QJsonObject json;

    static void require(bool valid, const char* name) {
        if (!valid) {
            throw Error(Tr::tr("The value of “%1” is not valid.").arg(name));
        }
    }

    template <class T>
    static void decode(const QJsonValue& stored, T& value, const char* name) {
        if constexpr (std::is_same_v<T, uint64_t>) {
            bool valid = false;
            value = stored.toString().toULongLong(&valid);
            require(valid, name);
        } else if constexpr (std::is_same_v<T, QString>) {
            require(stored.isString(), name);
            value = stored.toString();
        } else if constexpr (std::is_same_v<T, bool>) {
            require(stored.isBool(), name);
            value = stored.toBool();
        } else if constexpr (std::is_arithmetic_v<T>) {
            require(stored.isDouble() && stored.toDouble() >= 0 &&
                        stored.toDouble() <= (std::is_same_v<T, int> ? INT_MAX : 1e12),
                    name);
            value = static_cast<T>(stored.toDouble());
        } else if constexpr (std::is_same_v<T, Fields>) {
            require(stored.isObject(), name);
            const QJsonObject object = stored.toObject();
            for (auto entry = object.begin(); entry != object.end(); ++entry) {
                decode(entry.value(), value[entry.key()], name);
            }
        } else if constexpr (std::is_same_v<T, GridSpec>) {
            value = specOf(Settings::fromJson(gridKind, stored.toObject()));
        } else if constexpr (Sequence<T>) {
            require(stored.isArray(), name);
            value.clear();
            for (const auto item : stored.toArray()) {
                decode(item, value.emplace_back(), name);
            }
        } else {
            require(stored.isObject(), name);
            JsonReader reader{stored.toObject()};
            describe(reader, value);
        }
    }

    template <class T>
    void operator()(const char* name, T& value) const {
        if (const QJsonValue stored = json[QLatin1String(name)]; !stored.isUndefined()) {
            decode(stored, value, name);
        }
    }

    template <class T>
    void choice(const char* name, T& value, const QStringList& names) const {
        QString stored = names[static_cast<int>(value)];
        (*this)(name, stored);
        require(names.contains(stored), name);
        value = static_cast<T>(names.indexOf(stored));
    }
};

template <class T>
QJsonObject written(T value) {
    return JsonWriter::encode(value).toObject();
}

} // namespace

QJsonObject toJson(const CorpusRecord& record) {
    return written(record);
}

QJsonObject toJson(const View& view) {
    return written(view);
}

void fromJson(const QJsonObject& json, CorpusRecord& record) {
    JsonReader::decode(json, record, "corpus");
    JsonReader::require(std::ranges::adjacent_find(record.texts, std::greater_equal(), &TextRecord::name) ==
                            record.texts.end(),
                        "texts");
    JsonReader::require(record.tableSetting.n >= 1 && record.tableSetting.n <= maxNgram, "n");
}

GridSpec specOfFormat1(const QJsonObject& json) {
    GridSpec spec;
    const JsonReader reader{json};
    describeFormat1(reader, spec);
    return spec;
}

void fromJson(const QJsonObject& json, View& view) {
    JsonReader::decode(json, view, "view");
}

QJsonObject parseJsonObject(const QByteArray& utf8) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (!document.isObject()) {
        throw Error(Tr::tr("It is not the JSON that was expected: %1.").arg(error.errorString()));
    }
    return document.object();
}

QByteArray compactJson(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace stylomap
