#include "editor/framework/Editor.h"
#include "editor/framework/FileQuestions.h"
#include "editor/framework/FormDialog.h"
#include "editor/stations/SharingDialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QSettings>

namespace terrastage {

namespace {

/// What sharing and joining both ask. It remembers all but the token and a password.
class StationDialog : public FormDialog {
public:
    StationDialog(QWidget* parent, const QString& title, const QString& acceptTitle)
        : FormDialog(parent, title, acceptTitle) {
        for (const auto& [key, value] : remembered())
            *value = QSettings().value(key, *value).toString();
        connect(this, &QDialog::accepted, this, [this] {
            for (const auto& [key, value] : remembered())
                QSettings().setValue(key, value == &address.url ? address.shownUrl() : *value);
        });
        setMinimumWidth(520);
    }

    /// For a server that is not our own.
    void addServerFields(const Form::Test& isShown) {
        form()
            .text(Text::tr("Exercise"), address.exercise)
            .shownIf(isShown)
            .tip(Text::tr("Where a server holds several"));
        for (const auto& [label, value] :
             {std::pair(Text::tr("Credentials"), &address.credentialsFile),
              {Text::tr("TLS authority"), &address.authorityFile},
              {Text::tr("TLS certificate"), &address.certificateFile},
              {Text::tr("TLS key"), &address.keyFile}})
            form()
                .text(label, *value, Text::tr("A file, if the server needs one"))
                .shownIf(isShown);
    }

    Address address{"nats://127.0.0.1:4422", {}};
    QString name = usualStationName();

private:
    std::vector<std::pair<const char*, QString*>> remembered() {
        return {{"sharing/url", &address.url},
                {"sharing/name", &name},
                {"sharing/exercise", &address.exercise},
                {"sharing/credentials", &address.credentialsFile},
                {"sharing/authority", &address.authorityFile},
                {"sharing/certificate", &address.certificateFile},
                {"sharing/key", &address.keyFile}};
    }
};

class ShareDialog : public StationDialog {
public:
    ShareDialog(QWidget* parent, Sharing& sharing)
        : StationDialog(parent, Text::tr("Share this exercise"), Text::tr("Share")) {
        const auto isOurs = [this] { return m_reach != Reach::Server; };
        const auto isTheirs = [this] { return m_reach == Reach::Server; };
        form().text(Text::tr("This station"), name);
        form().choice<Reach>(Text::tr("With"),
                             {{Text::tr("This machine only"), Reach::Machine},
                              {Text::tr("Any machine that can reach this one"), Reach::Network},
                              {Text::tr("Those on an existing NATS server"), Reach::Server}},
                             m_reach);
        form()
            .whole(Text::tr("Port"), {0, 65'535, 0, {}, Text::tr("Any that is free")}, m_port)
            .shownIf(isOurs);
        form().text(Text::tr("Server"), address.url).shownIf(isTheirs);
        form().text(Text::tr("Token"), address.token, Text::tr("Made up for you"));
        addServerFields(isTheirs);
        connect(&form(), &Form::edited, this, [this] { judge(); });
        connect(this, &QDialog::accepted, &sharing, [this, &sharing] {
            sharing.share({m_reach == Reach::Server ? address : Address{{}, address.token},
                           {m_reach == Reach::Network ? "0.0.0.0" : "127.0.0.1", m_port},
                           name});
        });
        judge();
    }

private:
    enum class Reach { Machine, Network, Server };

    void judge() {
        setVerdict(
            m_reach == Reach::Network
                ? Text::tr("Whoever has the token can change the exercise. It travels unencrypted, "
                           "so keep to a network that you trust.")
                : Text::tr(
                      "The scenario is saved, and a folder beside it keeps the exercise's log."));
    }

    Reach m_reach = Reach::Machine;
    int m_port = ChildServer::Settings().port;
};

class JoinDialog : public StationDialog {
public:
    JoinDialog(QWidget* parent, Editor& editor, Sharing& sharing)
        : StationDialog(parent, Text::tr("Join an exercise"), Text::tr("Join")),
          m_path(editor.scenario().membership.exercise != 0 && !editor.storage.path().isEmpty()
                     ? editor.storage.path()
                     : unusedPath()) {
        form().text(Text::tr("Server"), address.url);
        form().text(Text::tr("Token"), address.token, Text::tr("From whoever shares it"));
        form().text(Text::tr("This station"), name);
        form().text(Text::tr("Its copy"), m_path);
        form().buttons({{Text::tr("Choose the file…"), [this] { choosePath(); }}});
        form().check(Text::tr("Show the present ground first, while its history is dug"),
                     m_groundFirst);
        form().check(Text::tr("The server needs more"), m_hasMore);
        addServerFields([this] { return m_hasMore; });
        connect(&form(), &Form::edited, this, [this] { judge(); });
        connect(this, &QDialog::accepted, &sharing,
                [this, &sharing] { sharing.join(m_path, chosenAddress(), name, m_groundFirst); });
        judge();
    }

private:
    static QString unusedPath() {
        QString path = QDir::home().filePath("exercise.gpkg");
        for (int number = 2; QFile::exists(path); ++number)
            path = QDir::home().filePath(QString("exercise-%1.gpkg").arg(number));
        return path;
    }

    Address chosenAddress() const {
        return m_hasMore ? address : Address{address.url, address.token};
    }

    void choosePath() {
        const QString path = QFileDialog::getSaveFileName(
            this, Text::tr("A new file, or this station's earlier copy"), m_path,
            Text::tr("Scenarios (*.gpkg)"), nullptr, QFileDialog::DontConfirmOverwrite);
        m_path = path.isEmpty() ? m_path : path;
        form().refresh();
        judge();
    }

    void judge() {
        if (m_path.isEmpty())
            setVerdict(fail(Text::tr("Name a file for this station's copy.")));
        else
            setVerdict(
                QFile::exists(m_path)
                    ? Text::tr(
                          "This copy is brought up to date, and what was changed in it is sent.")
                    : Text::tr("The terrain is fetched once, into a new file."));
    }

    QString m_path;
    bool m_groundFirst = false;
    bool m_hasMore =
        address.exercise != Address().exercise ||
        !(address.credentialsFile + address.authorityFile + address.certificateFile).isEmpty();
};

} // namespace

void showShareDialog(QWidget* parent, Sharing& sharing) {
    (new ShareDialog(parent, sharing))->open();
}

void showJoinDialog(QWidget* parent, Editor& editor, Sharing& sharing) {
    (new JoinDialog(parent, editor, sharing))->open();
}

} // namespace terrastage
