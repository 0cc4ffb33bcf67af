#include "core/corpus/record.h"
#include "core/features/word_filter.h"

namespace stylomap {
namespace {

// Model-made lists. Forms that are mostly something else stay out, such as the French articles "le" and "la".
const Fields& pronounLists() {
    static const Fields lists{
        {"en", "i me my mine myself we us our ours ourselves you your yours yourself yourselves thou thee "
               "thy thine thyself ye "
               "he him his himself she her hers herself it its itself they them their theirs themselves"},
        {"fr", "je j me m moi tu te t toi il ils elle elles on lui eux se soi nous vous leur leurs mon ma "
               "mes ton ta tes son sa "
               "ses notre nos votre vos mien mienne miens miennes tien tienne tiens tiennes sien sienne "
               "siens siennes nôtre nôtres vôtre vôtres"},
        {"de", "ich mich mir du dich dir er ihn ihm sie ihr ihnen es wir uns euch sich mein meine meinem "
               "meinen meiner meines dein "
               "deine deinem deinen deiner deines sein seine seinem seinen seiner seines ihre ihrem ihren "
               "ihrer ihres unser unsere "
               "unserem unseren unserer unseres euer eure eurem euren eurer eures"},
        {"es", "yo me mí conmigo tú te ti contigo él ella ello le les se consigo nosotros nosotras nos "
               "vosotros vosotras vos os ellos "
               "ellas usted ustedes mi mis tu tus su sus mío mía míos mías tuyo tuya tuyos tuyas suyo suya "
               "suyos suyas nuestro "
               "nuestra nuestros nuestras vuestro vuestra vuestros vuestras"},
        {"hu", "én te ő mi ti ők ön önök engem engemet téged tégedet őt minket bennünket titeket benneteket "
               "őket önt önöket "
               "nekem neked neki nekünk nektek nekik önnek velem veled vele velünk veletek velük tőlem tőled "
               "tőle tőlünk tőletek tőlük "
               "hozzám hozzád hozzá hozzánk hozzátok hozzájuk rólam rólad róla rólunk rólatok róluk nálam "
               "nálad nála nálunk nálatok náluk "
               "bennem benned benne bennünk bennetek bennük rám rád rá ránk rátok rájuk reám reád reá rajtam "
               "rajtad rajta rajtunk rajtatok rajtuk "
               "belőlem belőled belőle belőlünk belőletek belőlük értem érted érte értünk értetek értük "
               "enyém tied tiéd övé mienk miénk "
               "tietek tiétek övék magam magad maga magunk magatok maguk magamat magadat magát magunkat "
               "magatokat magukat"},
        {"uk", "я мене мені мною ти тебе тобі тобою він його нього йому ньому ним нім вона її неї їй ній нею "
               "воно ми нас нам нами "
               "ви вас вам вами вони їх них їм ними себе собі собою мій моя моє мої мого моєї моєму моїй мою "
               "моїм моєю моїх моїми "
               "твій твоя твоє твої твого твоєї твоєму твоїй твою твоїм твоєю твоїх твоїми свій своя своє "
               "свої свого своєї своєму "
               "своїй свою своїм своєю своїх своїми наш наша наше наші нашого нашої нашому нашій нашу нашим "
               "нашою наших нашими ваш "
               "ваша ваше ваші вашого вашої вашому вашій вашу вашим вашою ваших вашими їхній їхня їхнє їхні "
               "їхнього їхньої їхніх"},
    };
    return lists;
}

} // namespace

QStringList languagesWithPronouns() {
    return pronounLists().keys();
}

QStringList pronounsOf(const QString& language) {
    const QString list = pronounLists().value(languageCode(language));
    if (list.isEmpty()) {
        throw Error(Tr::tr("There is no list of pronouns for “%1”, only for %2. Use a stop list instead.")
                        .arg(language, languagesWithPronouns().join(", ")));
    }
    return list.split(' ');
}

} // namespace stylomap
