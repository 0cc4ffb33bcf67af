#include "core/corpus/import.h"
#include "core/project/project.h"

#include <iostream>

// stylomap-saver WORKSPACE TEXTS [OTHER_WORKSPACE]
// What the kills test kills. Like a busy user of the window, it imports the texts over and over, and with a
// third argument saves under the two names in turn. After each round it prints the file that holds it.

int main(int argc, char** argv) {
    using namespace stylomap;
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    Project project;
    project.open(words.value(1));
    for (int round = 0;; ++round) {
        project.add(importCorpus(recordFor({words.value(2)}), Job()));
        if (words.size() > 3) {
            project.saveAs(words[round % 2 == 0 ? 3 : 1]);
        }
        if (!project.isSaved() || !(std::cout << project.path().toStdString() << '\n' << std::flush)) {
            return 1;
        }
    }
}
