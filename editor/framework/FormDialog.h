#pragma once

#include "core/session/Worker.h"
#include "editor/widgets/Form.h"

#include <QDialog>
#include <QLabel>

namespace terrastage {

/// A form, perhaps beside a preview, over a line that says whether and why not it can be accepted.
class FormDialog : public QDialog {
public:
    /// It deletes itself when it is closed.
    FormDialog(QWidget* parent, const QString& title, const QString& acceptTitle);

    Form& form() const { return *m_form; }
    void setPreview(QWidget* preview);
    /// An error also disables accepting.
    void setVerdict(const Result<QString>& verdict);

    /// The readers' messages name the command line's options. Verdicts name this field instead.
    void nameOption(const QString& option, const QString& field) {
        m_fieldOfOption[option] = field;
    }

    /// Runs `work()` in the background, in place of any that waits, and gives its value to `done`.
    /// The dialog cannot be accepted meanwhile.
    void study(auto work, auto done) {
        m_accept->setEnabled(false);
        m_worker.replaceWaiting(
            [this, work, done, round = ++m_round](const Progress&) -> Worker::Finish {
                return [this, done, round, result = withinMemory(work)] {
                    if (round == m_round)
                        done(result);
                };
            });
    }

protected:
    void showEvent(QShowEvent* event) override;
    /// Enter ends the editing of a field, and must not also end the dialog.
    void keyPressEvent(QKeyEvent* event) override;

private:
    Notices m_notices;
    Form* m_form;
    QHBoxLayout* m_body;
    QLabel* m_verdict;
    QPushButton* m_accept = nullptr;
    std::map<QString, QString> m_fieldOfOption;
    int m_round = 0;
    Worker m_worker;
};

} // namespace terrastage
