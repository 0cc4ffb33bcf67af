#include "core/corpus/corpus.h"

namespace stylomap {

Annotation Contents::annotation(int index) const {
    const std::scoped_lock lock(m_locks.at(index));
    if (!m_texts[index].readAnnotation) {
        throw Error(
            Tr::tr("The lemmas and tags are not on this computer. Annotate the corpus to make new ones."));
    }
    if (!m_annotations[index].forms) {
        m_annotations[index] = m_texts[index].readAnnotation();
    }
    return m_annotations[index];
}

} // namespace stylomap
