#include "ui/views/widgets/form_dialog.h"

#include "ui/state/preferences.h"
#include "ui/state/runner.h"

#include <QDialogButtonBox>
#include <QFileDialog>

namespace stylomap {

FormDialog::FormDialog(QWidget* parent, const QString& objectName, const QString& title,
                       const QString& introduction)
    : QDialog(parent) {
    setObjectName(objectName);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(space::page, space::card, space::page, space::card);
    layout->addStrut(70 * fontMetrics().averageCharWidth());
    if (!introduction.isEmpty()) {
        layout->addWidget(plainLabel(introduction, true));
    }
    m_form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    layout->addLayout(m_form, 1);
    m_problem->setObjectName("problem");
    setTypeRole(m_problem, TypeRole::Strong);
    layout->addWidget(m_problem);
    m_problem->hide();
}

void FormDialog::addField(const QString& objectName, const QString& label, QWidget* control,
                          const QString& explanation) {
    nameControl(control, objectName, label.isEmpty() ? control->property("text").toString() : label,
                explanation);
    if (qobject_cast<QLabel*>(control) != nullptr) { // or a sentence would wrap as narrowly as it can
        QSizePolicy policy = control->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Expanding);
        control->setSizePolicy(policy);
    }
    QLabel* name = plainLabel(withoutShortcut(label));
    name->setBuddy(control);
    name->setToolTip(plainTip(explanation));
    m_form->addRow(name, control);
}

bool FormDialog::guard(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception&) {
        m_problem->setText(messageOf(std::current_exception()));
        m_problem->show();
        return false;
    }
}

void FormDialog::ask(const QString& acceptLabel, const std::function<void()>& accepted) {
    auto* buttons = new QDialogButtonBox;
    QPushButton* yes = buttons->addButton(acceptLabel, QDialogButtonBox::AcceptRole);
    yes->setObjectName("accept");
    yes->setDefault(true);
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("reject");
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, accepted] {
        // A click on a button need not take the focus from a half-typed number.
        for (QAbstractSpinBox* box : findChildren<QAbstractSpinBox*>()) {
            box->interpretText();
        }
        if (guard(accepted)) {
            accept();
        }
    });
    layout()->addWidget(buttons);
    open();
}

void FormDialog::tell() {
    ask(Tr::tr("Close"), [] {});
    findChild<QPushButton*>("reject")->hide();
}

void chooseFiles(QWidget* parent, FileChoice choice, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& chosen, const QString& suggestion) {
    auto* dialog = new QFileDialog(parent, title, preferences::text("folder", QDir::homePath()), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (choice == FileChoice::Save) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
        dialog->selectFile(suggestion);
    } else {
        dialog->setFileMode(choice == FileChoice::Folder ? QFileDialog::Directory
                                                         : QFileDialog::ExistingFiles);
    }
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, chosen] {
        const QStringList paths = dialog->selectedFiles();
        if (paths.isEmpty()) {
            return;
        }
        preferences::setText("folder", QFileInfo(paths.first()).path());
        chosen(paths);
    });
    dialog->open();
}

} // namespace stylomap
