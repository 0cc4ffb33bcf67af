#include "core/analyses/references.h"

#include "core/store/result.h"

namespace stylomap {
namespace {

constexpr auto llc = "Literary and Linguistic Computing";
constexpr auto dsh = "Digital Scholarship in the Humanities";

constexpr std::array referenceTable{
    Reference{"blondel2008", "Blondel et al. 2008",
              "Blondel, V. D. and Guillaume, J.-L. and Lambiotte, R. and Lefebvre, E.", 2008,
              "Fast unfolding of communities in large networks",
              "Journal of Statistical Mechanics: Theory and Experiment", "2008", "10"},
    Reference{"burrows2002", "Burrows 2002", "Burrows, J.", 2002,
              "'Delta': A measure of stylistic difference and a guide to likely authorship", llc, "17", "3"},
    Reference{"burrows2007", "Burrows 2007", "Burrows, J.", 2007,
              "All the way through: Testing for authorship in different frequency strata", llc, "22", "1"},
    Reference{"chang2011", "Chang and Lin 2011", "Chang, C.-C. and Lin, C.-J.", 2011,
              "LIBSVM: A library for support vector machines",
              "ACM Transactions on Intelligent Systems and Technology", "2", "3"},
    Reference{"craig2009", "Craig and Kinney 2009", "Craig, H. and Kinney, A. F.", 2009,
              "Shakespeare, Computers, and the Mystery of Authorship", "Cambridge University Press"},
    Reference{"eder2016", "Eder, Rybicki and Kestemont 2016", "Eder, M. and Rybicki, J. and Kestemont, M.",
              2016, "Stylometry with R: A package for computational text analysis", "The R Journal", "8",
              "1"},
    Reference{"eder2017", "Eder 2017", "Eder, M.", 2017,
              "Visualization in stylometry: Cluster analysis using networks", dsh, "32", "1"},
    Reference{"evert2017", "Evert et al. 2017",
              "Evert, S. and Proisl, T. and Jannidis, F. and Reger, I. and Pielström, S. and Schöch, C. and "
              "Vitt, T.",
              2017, "Understanding and explaining Delta measures for authorship attribution", dsh, "32",
              "suppl. 2"},
    Reference{"hoerl1970", "Hoerl and Kennard 1970", "Hoerl, A. E. and Kennard, R. W.", 1970,
              "Ridge regression: Biased estimation for nonorthogonal problems", "Technometrics", "12", "1"},
    Reference{"jockers2010", "Jockers and Witten 2010", "Jockers, M. L. and Witten, D. M.", 2010,
              "A comparative study of machine learning methods for authorship attribution", llc, "25", "2"},
    Reference{"koppel2014", "Koppel and Winter 2014", "Koppel, M. and Winter, Y.", 2014,
              "Determining if two documents are written by the same author",
              "Journal of the Association for Information Science and Technology", "65", "1"},
    Reference{"schoech2024", "Schöch et al. 2024", "Schöch, C. and Dudar, J. and Fileva, E. and Šeļa, A.",
              2024,
              "Multilingual stylometry: The influence of language on the performance of authorship "
              "attribution using corpora from the European Literary Text Collection (ELTeC)",
              "CEUR Workshop Proceedings", "3834"},
};

} // namespace

QString Reference::full() const {
    QStringList names = QString(authors).split(" and ");
    const QString last = names.takeLast();
    return QString("%1 (%2). %3. %4")
               .arg(names.isEmpty() ? last : names.join(", ") + " and " + last, QString::number(year), title,
                    QString("%1 %2").arg(venue, volume).trimmed()) +
           (*number == '\0' ? QString(".") : QString("(%1).").arg(number));
}

QString Reference::bibtex() const {
    const bool isBook = *volume == '\0';
    QString entry = QString("@%1{%2,\n  author = {%3},\n  year = {%4},\n  title = {{%5}},\n  %6 = {%7},\n")
                        .arg(isBook ? "book" : "article", key, authors, QString::number(year), title,
                             isBook ? "publisher" : "journal", venue);
    for (const auto& [field, value] : {std::pair("volume", volume), std::pair("number", number)}) {
        entry += *value == '\0' ? QString() : QString("  %1 = {%2},\n").arg(field, value);
    }
    return entry + "}\n";
}

const Reference& referenceTo(const QString& key) {
    const auto* found =
        std::ranges::find_if(referenceTable.data(), referenceTable.data() + referenceTable.size(),
                             [&](const Reference& one) { return key == one.key; });
    requireValid(found != referenceTable.data() + referenceTable.size());
    return *found;
}

QString sourceOfMethod(const QString& name) {
    static const QMap<QString, QString> sources{{"svm", "chang2011"},   {"delta", "burrows2002"},
                                                {"knn", "burrows2002"}, {"cosine-delta", "evert2017"},
                                                {"nsc", "jockers2010"}, {"rda", "jockers2010"}};
    return sources.value(name, "eder2016");
}

} // namespace stylomap
