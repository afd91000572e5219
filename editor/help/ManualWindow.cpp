#include "editor/help/ManualWindow.h"

#include "core/basics/Result.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QDialog>
#include <QDir>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace terrastage {
namespace {

/// Qt reads Markdown, but neither spaces it nor knows links to its headings.
class ManualPages : public QTextBrowser {
public:
    ManualPages() {
        setObjectName("manual");
        setAccessibleName(Text::tr("Manual"));
        setStyleSheet("font-size: 10pt");
        document()->setDocumentMargin(20);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        picture.setDevicePixelRatio(std::max(1.0, picture.width() / 780.0));
        return picture;
    }

protected:
    void doSetSource(const QUrl& page, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(page, type);
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame))
                rule(*table);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            space(block);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == page.fragment())
                verticalScrollBar()->setValue(static_cast<int>(block.layout()->position().y()));
    }

private:
    static QString anchorOf(const QString& heading) {
        return heading.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
    }

    static void rule(QTextTable& table) {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorderBrush(theme::line);
        format.setCellPadding(4);
        format.setBottomMargin(10);
        table.setFormat(format);
    }

    static void space(const QTextBlock& block) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 0)
            return;
        format.setTopMargin(16);
        format.setBottomMargin(6);
        QTextCursor(block).setBlockFormat(format);
    }
};

} // namespace

void showManual(QWidget* parent, const QString& page) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("Manual"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* pages = new ManualPages;
    auto* back = new QPushButton(Text::tr("Back"));
    back->setAutoDefault(false);
    back->setEnabled(false);
    QObject::connect(back, &QPushButton::clicked, pages, &QTextBrowser::backward);
    QObject::connect(pages, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(pages);
    layout->addWidget(back, 0, Qt::AlignLeft);
    resizeWithinScreen(*dialog, {880, 660});
    dialog->show();

    const QString first = QDir::cleanPath(QCoreApplication::applicationDirPath() +
                                          "/../share/doc/terrastage/README.md");
    if (QFile::exists(first))
        pages->setSource(QUrl::fromLocalFile(first).resolved(QUrl(page)));
    else
        pages->setPlainText(Text::tr("%1: there is no such file.").arg(first));
}

} // namespace terrastage
