#include "editor/framework/Editor.h"
#include "editor/framework/FormDialog.h"
#include "editor/stations/SharingDialogs.h"

#include <QSettings>

namespace terrastage {

namespace {

class GatewayDialog : public FormDialog {
public:
    GatewayDialog(QWidget* parent, Sharing& sharing)
        : FormDialog(parent, Text::tr("DIS gateway"), Text::tr("Open")) {
        forEachSetting([](const char* key, auto& value) {
            value = QSettings().value(key, value).template value<std::decay_t<decltype(value)>>();
        });
        form()
            .text(Text::tr("Listen on"), m_settings.listenOn, Text::tr("Nowhere"))
            .tip(Text::tr("0.0.0.0:3000 hears broadcasts; a multicast address joins its group"));
        form().text(Text::tr("Send to"), m_settings.sendTo, Text::tr("Nowhere"));
        form().whole(Text::tr("Exercise"), {1, 255}, m_settings.exercise);
        form().whole(Text::tr("Version sent"), {5, 7}, m_settings.version);
        form().whole(Text::tr("Our site"), {1, 65'534}, m_settings.site);
        form().whole(Text::tr("Our application"), {1, 65'534}, m_settings.application);
        connect(&form(), &Form::edited, this, [this] { judge(); });
        connect(this, &QDialog::accepted, &sharing, [this, &sharing] {
            forEachSetting(
                [](const char* key, const auto& value) { QSettings().setValue(key, value); });
            sharing.openGateway(m_settings);
        });
        judge();
    }

private:
    void forEachSetting(const auto& visit) {
        visit("dis/listenOn", m_settings.listenOn);
        visit("dis/sendTo", m_settings.sendTo);
        visit("dis/exercise", m_settings.exercise);
        visit("dis/version", m_settings.version);
        visit("dis/site", m_settings.site);
        visit("dis/application", m_settings.application);
    }

    void judge() {
        if (m_settings.listenOn.isEmpty() && m_settings.sendTo.isEmpty())
            setVerdict(fail(Text::tr("Give an address to listen on or to send to, as HOST:PORT.")));
        else
            setVerdict(Text::tr("What is heard is recorded in the take, at the playhead's time. "
                                "Keep the clock running."));
    }

    Gateway::Settings m_settings{"127.0.0.1:3000"};
};

} // namespace

void showGatewayDialog(QWidget* parent, Sharing& sharing) {
    (new GatewayDialog(parent, sharing))->open();
}

} // namespace terrastage
