<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Alert</name>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>The server %1 did not start</source>
        <translation>サーバー %1 が起動しませんでした</translation>
    </message>
    <message>
        <source>The log is not reaching %1</source>
        <translation>ログが %1 に届いていません</translation>
    </message>
    <message>
        <source>Your scanner rules are not valid</source>
        <translation>スキャナーのルールが無効です</translation>
    </message>
    <message>
        <source>The log differs from what was sent to %1</source>
        <translation>ログが %1 に送信した内容と異なります</translation>
    </message>
    <message>
        <source>A payload of event %1 was changed before it was erased</source>
        <translation>イベント %1 のペイロードが消去前に変更されていました</translation>
    </message>
    <message>
        <source>An alert of the kind %1</source>
        <translation>種類 %1 のアラート</translation>
    </message>
    <message>
        <source>The server %1 changed its tool %2</source>
        <translation>サーバー %1 がツール %2 を変更しました</translation>
    </message>
    <message>
        <source>%1 was given text aimed at its model, in %2</source>
        <translation>%1 が、モデルを狙ったテキストを %2 で受け取りました</translation>
    </message>
    <message>
        <source>%1 made a request that a guard objects to</source>
        <translation>%1 のリクエストをガードが問題視しています</translation>
    </message>
    <message>
        <source>%1 could send private data to %2 unseen</source>
        <translation>%1 は検知されずに非公開データを %2 へ送信できる状態です</translation>
    </message>
    <message>
        <source>%1 was about to send text from %2</source>
        <translation>%1 が %2 のテキストを送信しようとしました</translation>
    </message>
    <message>
        <source>%1 reached its limit on %2</source>
        <translation>%1 が %2 の上限に達しました</translation>
    </message>
    <message>
        <source>%1 keeps being refused</source>
        <translation>%1 が繰り返し拒否されています</translation>
    </message>
    <message>
        <source>%1 is going round in a loop</source>
        <translation>%1 が同じ動作を繰り返しています</translation>
    </message>
    <message>
        <source>%1 is not acting as it used to</source>
        <translation>%1 の動作が以前と異なります</translation>
    </message>
</context>
<context>
    <name>AlertSection</name>
    <message>
        <source>Alerts</source>
        <translation>アラート</translation>
    </message>
    <message>
        <source>Show all with this kind of alert</source>
        <translation>この種類のアラートをすべて表示</translation>
    </message>
    <message>
        <source>Show every call that an alert of the kind %1 concerns</source>
        <translation>種類 %1 のアラートに関係する呼び出しをすべて表示</translation>
    </message>
    <message>
        <source>Found %1 · rule %2</source>
        <translation>検出: %1 · ルール %2</translation>
    </message>
    <message>
        <source>Told</source>
        <translation>指示</translation>
    </message>
    <message>
        <source>Text aimed at the model</source>
        <translation>モデルを狙ったテキスト</translation>
    </message>
    <message>
        <source>From</source>
        <translation>送信元</translation>
    </message>
    <message>
        <source>To</source>
        <translation>送信先</translation>
    </message>
    <message>
        <source>Show the call that read it</source>
        <translation>読み取った呼び出しを表示</translation>
    </message>
    <message>
        <source>A command with no sandbox</source>
        <translation>サンドボックスなしのコマンド</translation>
    </message>
    <message>
        <source>A file outside the workspace</source>
        <translation>ワークスペース外のファイル</translation>
    </message>
    <message>
        <source>In a folder outside the workspace</source>
        <translation>ワークスペース外のフォルダー内</translation>
    </message>
    <message>
        <source>A private server</source>
        <translation>非公開のサーバー</translation>
    </message>
    <message>
        <source>A watched file</source>
        <translation>監視対象のファイル</translation>
    </message>
    <message>
        <source>It looks like a credential</source>
        <translation>認証情報と思われます</translation>
    </message>
    <message>
        <source>Private data</source>
        <translation>非公開データ</translation>
    </message>
    <message>
        <source>Encrypted: Gatehouse cannot see what is sent</source>
        <translation>暗号化済み: Gatehouse は送信内容を確認できません</translation>
    </message>
    <message>
        <source>As plain text</source>
        <translation>平文</translation>
    </message>
    <message>
        <source>URL-encoded</source>
        <translation>URL エンコード</translation>
    </message>
    <message>
        <source>Encoded as %1</source>
        <translation>%1 でエンコード</translation>
    </message>
</context>
<context>
    <name>ArgumentView</name>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
</context>
<context>
    <name>BinaryPart</name>
    <message>
        <source>Binary data</source>
        <translation>バイナリデータ</translation>
    </message>
    <message>
        <source>Show picture</source>
        <translation>画像を表示</translation>
    </message>
    <message>
        <source>It is over %1 pixels wide or high, and is not shown.</source>
        <translation>幅または高さが %1 ピクセルを超えるため、表示しません。</translation>
    </message>
    <message>
        <source>It cannot be read as such a picture.</source>
        <translation>この形式の画像として読み取れません。</translation>
    </message>
    <message>
        <source>The server’s picture</source>
        <translation>サーバーの画像</translation>
    </message>
</context>
<context>
    <name>BlockedSection</name>
    <message>
        <source>Why it was blocked</source>
        <translation>ブロックされた理由</translation>
    </message>
    <message>
        <source>What would allow it</source>
        <translation>許可する方法</translation>
    </message>
    <message>
        <source>Add rule…</source>
        <translation>ルールを追加…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>It could not make the system call %1</source>
        <translation>システムコール %1 を実行できませんでした</translation>
    </message>
    <message>
        <source>It could not use %1</source>
        <translation>%1 を使用できませんでした</translation>
    </message>
    <message>
        <source>It started too many processes</source>
        <translation>起動したプロセスが多すぎます</translation>
    </message>
    <message>
        <source>It ran out of time</source>
        <translation>時間切れになりました</translation>
    </message>
    <message>
        <source>It printed too much</source>
        <translation>出力が多すぎます</translation>
    </message>
    <message>
        <source>It took too much memory</source>
        <translation>メモリの使用量が多すぎます</translation>
    </message>
    <message>
        <source>It was slowed down to its share of the CPU</source>
        <translation>CPU の割り当てに合わせて減速されました</translation>
    </message>
    <message>
        <source>It took too much disk space</source>
        <translation>ディスクの使用量が多すぎます</translation>
    </message>
    <message>
        <source>It was slowed down to its share of the disk</source>
        <translation>ディスクの割り当てに合わせて減速されました</translation>
    </message>
    <message>
        <source>It made too many calls</source>
        <translation>呼び出しが多すぎます</translation>
    </message>
    <message>
        <source>It sent too much</source>
        <translation>送信量が多すぎます</translation>
    </message>
    <message>
        <source>It could not run the command</source>
        <translation>コマンドを実行できませんでした</translation>
    </message>
    <message>
        <source>It could not run the command with no sandbox</source>
        <translation>サンドボックスなしでコマンドを実行できませんでした</translation>
    </message>
    <message>
        <source>It could not read %1</source>
        <translation>%1 を読み取れませんでした</translation>
    </message>
    <message>
        <source>It could not change %1</source>
        <translation>%1 を変更できませんでした</translation>
    </message>
    <message>
        <source>It could not apply its changes</source>
        <translation>変更を適用できませんでした</translation>
    </message>
    <message>
        <source>It could not reach %1</source>
        <translation>%1 に接続できませんでした</translation>
    </message>
    <message>
        <source>It could not open port %1</source>
        <translation>ポート %1 を開けませんでした</translation>
    </message>
    <message>
        <source>It could not use the secret %1</source>
        <translation>シークレット %1 を使用できませんでした</translation>
    </message>
    <message>
        <source>It could not call %1</source>
        <translation>%1 を呼び出せませんでした</translation>
    </message>
    <message>
        <source>It could not start the agent %1</source>
        <translation>エージェント %1 を起動できませんでした</translation>
    </message>
</context>
<context>
    <name>CallRow</name>
    <message>
        <source>Wants to call %1</source>
        <translation>%1 の呼び出しを要求中</translation>
    </message>
    <message>
        <source>Calling %1</source>
        <translation>%1 を呼び出し中</translation>
    </message>
    <message>
        <source>Called %1</source>
        <translation>%1 を呼び出し</translation>
    </message>
    <message>
        <source>Tried to call %1</source>
        <translation>%1 の呼び出しを試行</translation>
    </message>
    <message>
        <source>Wants to run %1</source>
        <translation>%1 の実行を要求中</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 を実行中</translation>
    </message>
    <message>
        <source>Ran %1</source>
        <translation>%1 を実行</translation>
    </message>
    <message>
        <source>Tried to run %1</source>
        <translation>%1 の実行を試行</translation>
    </message>
    <message>
        <source>Wants to fetch %1</source>
        <translation>%1 の取得を要求中</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>%1 を取得中</translation>
    </message>
    <message>
        <source>Fetched %1</source>
        <translation>%1 を取得</translation>
    </message>
    <message>
        <source>Tried to fetch %1</source>
        <translation>%1 の取得を試行</translation>
    </message>
    <message>
        <source>Wants the output of %1</source>
        <translation>%1 の出力を要求中</translation>
    </message>
    <message>
        <source>Reading the output of %1</source>
        <translation>%1 の出力を読み取り中</translation>
    </message>
    <message>
        <source>Read the output of %1</source>
        <translation>%1 の出力を読み取り</translation>
    </message>
    <message>
        <source>Tried to read the output of %1</source>
        <translation>%1 の出力の読み取りを試行</translation>
    </message>
    <message>
        <source>Wants to stop %1</source>
        <translation>%1 の停止を要求中</translation>
    </message>
    <message>
        <source>Stopping %1</source>
        <translation>%1 を停止中</translation>
    </message>
    <message>
        <source>Stopped %1</source>
        <translation>%1 を停止</translation>
    </message>
    <message>
        <source>Tried to stop %1</source>
        <translation>%1 の停止を試行</translation>
    </message>
    <message>
        <source>Wants to read %1</source>
        <translation>%1 の読み取りを要求中</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み取り中</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 を読み取り</translation>
    </message>
    <message>
        <source>Tried to read %1</source>
        <translation>%1 の読み取りを試行</translation>
    </message>
    <message>
        <source>Wants to write %1</source>
        <translation>%1 への書き込みを要求中</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 に書き込み中</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 に書き込み</translation>
    </message>
    <message>
        <source>Tried to write %1</source>
        <translation>%1 への書き込みを試行</translation>
    </message>
    <message>
        <source>Wants to edit %1</source>
        <translation>%1 の編集を要求中</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>%1 を編集中</translation>
    </message>
    <message>
        <source>Edited %1</source>
        <translation>%1 を編集</translation>
    </message>
    <message>
        <source>Tried to edit %1</source>
        <translation>%1 の編集を試行</translation>
    </message>
    <message>
        <source>Wants to list %1</source>
        <translation>%1 の一覧を要求中</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>%1 の一覧を取得中</translation>
    </message>
    <message>
        <source>Listed %1</source>
        <translation>%1 の一覧を取得</translation>
    </message>
    <message>
        <source>Tried to list %1</source>
        <translation>%1 の一覧取得を試行</translation>
    </message>
    <message>
        <source>Wants to search for %1</source>
        <translation>%1 の検索を要求中</translation>
    </message>
    <message>
        <source>Searching for %1</source>
        <translation>%1 を検索中</translation>
    </message>
    <message>
        <source>Searched for %1</source>
        <translation>%1 を検索</translation>
    </message>
    <message>
        <source>Tried to search for %1</source>
        <translation>%1 の検索を試行</translation>
    </message>
    <message>
        <source>Wants to connect to %1</source>
        <translation>%1 への接続を要求中</translation>
    </message>
    <message>
        <source>Asking to connect to %1</source>
        <translation>%1 への接続を申請中</translation>
    </message>
    <message>
        <source>May connect to %1</source>
        <translation>%1 への接続許可を取得</translation>
    </message>
    <message>
        <source>Asked to connect to %1</source>
        <translation>%1 への接続を要求</translation>
    </message>
    <message>
        <source>Wants to open port %1</source>
        <translation>ポート %1 の開放を要求中</translation>
    </message>
    <message>
        <source>Opening port %1</source>
        <translation>ポート %1 を開放中</translation>
    </message>
    <message>
        <source>Opened port %1</source>
        <translation>ポート %1 を開放</translation>
    </message>
    <message>
        <source>Asked to open port %1</source>
        <translation>ポート %1 の開放を要求</translation>
    </message>
    <message>
        <source>Wants to use the secret %1</source>
        <translation>シークレット %1 の使用を要求中</translation>
    </message>
    <message>
        <source>Asking to use the secret %1</source>
        <translation>シークレット %1 の使用を申請中</translation>
    </message>
    <message>
        <source>May use the secret %1</source>
        <translation>シークレット %1 の使用許可を取得</translation>
    </message>
    <message>
        <source>Asked to use the secret %1</source>
        <translation>シークレット %1 の使用を要求</translation>
    </message>
    <message>
        <source>Wants access to %1</source>
        <translation>%1 へのアクセスを要求中</translation>
    </message>
    <message>
        <source>Asking for access to %1</source>
        <translation>%1 へのアクセスを申請中</translation>
    </message>
    <message>
        <source>Got access to %1</source>
        <translation>%1 へのアクセス権を取得</translation>
    </message>
    <message>
        <source>Asked for access to %1</source>
        <translation>%1 へのアクセスを要求</translation>
    </message>
    <message>
        <source>Wants to start the agent %1</source>
        <translation>エージェント %1 の起動を要求中</translation>
    </message>
    <message>
        <source>Running the agent %1</source>
        <translation>エージェント %1 を実行中</translation>
    </message>
    <message>
        <source>Ran the agent %1</source>
        <translation>エージェント %1 を実行</translation>
    </message>
    <message>
        <source>Tried to start the agent %1</source>
        <translation>エージェント %1 の起動を試行</translation>
    </message>
    <message>
        <source>Wants a review of “%1”</source>
        <translation>「%1」のレビューを依頼中</translation>
    </message>
    <message>
        <source>Submitting “%1”</source>
        <translation>「%1」を提出中</translation>
    </message>
    <message>
        <source>Submitted “%1”</source>
        <translation>「%1」を提出</translation>
    </message>
    <message>
        <source>Asked for a review of “%1”</source>
        <translation>「%1」のレビューを依頼</translation>
    </message>
    <message>
        <source>Wants to call %1 on %2</source>
        <translation>%2 の %1 の呼び出しを要求中</translation>
    </message>
    <message>
        <source>Calling %1 on %2</source>
        <translation>%2 の %1 を呼び出し中</translation>
    </message>
    <message>
        <source>Called %1 on %2</source>
        <translation>%2 の %1 を呼び出し</translation>
    </message>
    <message>
        <source>Tried to call %1 on %2</source>
        <translation>%2 の %1 の呼び出しを試行</translation>
    </message>
    <message>
        <source>Wants to start the server %2</source>
        <translation>サーバー %2 の起動を要求中</translation>
    </message>
    <message>
        <source>Running the server %2</source>
        <translation>サーバー %2 を実行中</translation>
    </message>
    <message>
        <source>Ran the server %2</source>
        <translation>サーバー %2 を実行</translation>
    </message>
    <message>
        <source>Tried to run the server %2</source>
        <translation>サーバー %2 の実行を試行</translation>
    </message>
    <message>
        <source>Wants to read %1 from %2</source>
        <translation>%2 の %1 の読み取りを要求中</translation>
    </message>
    <message>
        <source>Reading %1 from %2</source>
        <translation>%2 の %1 を読み取り中</translation>
    </message>
    <message>
        <source>Read %1 from %2</source>
        <translation>%2 の %1 を読み取り</translation>
    </message>
    <message>
        <source>Tried to read %1 from %2</source>
        <translation>%2 の %1 の読み取りを試行</translation>
    </message>
    <message>
        <source>Wants to follow %1 on %2</source>
        <translation>%2 の %1 の購読を要求中</translation>
    </message>
    <message>
        <source>Subscribing to %1 on %2</source>
        <translation>%2 の %1 を購読中</translation>
    </message>
    <message>
        <source>Subscribed to %1 on %2</source>
        <translation>%2 の %1 を購読</translation>
    </message>
    <message>
        <source>Tried to follow %1 on %2</source>
        <translation>%2 の %1 の購読を試行</translation>
    </message>
    <message>
        <source>Wants the prompt %1 from %2</source>
        <translation>%2 のプロンプト %1 を要求中</translation>
    </message>
    <message>
        <source>Getting the prompt %1 from %2</source>
        <translation>%2 のプロンプト %1 を取得中</translation>
    </message>
    <message>
        <source>Got the prompt %1 from %2</source>
        <translation>%2 のプロンプト %1 を取得</translation>
    </message>
    <message>
        <source>Asked %2 for the prompt %1</source>
        <translation>%2 にプロンプト %1 を要求</translation>
    </message>
    <message>
        <source>a tool without a name</source>
        <translation>名前のないツール</translation>
    </message>
    <message>
        <source>Part of a call to %1</source>
        <translation>%1 の呼び出しの一部</translation>
    </message>
    <message>
        <source> and more</source>
        <translation>（ほかにもあり）</translation>
    </message>
    <message>
        <source>Unsandboxed</source>
        <translation>サンドボックスなし</translation>
    </message>
    <message>
        <source>hooked</source>
        <translation>フック経由</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Event %1 cannot be read</source>
        <translation>イベント %1 を読み取れません</translation>
    </message>
    <message>
        <source>could not reach %1</source>
        <translation>%1 に接続できず</translation>
    </message>
    <message>
        <source>wants to connect to %1</source>
        <translation>%1 への接続を要求中</translation>
    </message>
    <message>
        <source>wants to open port %1</source>
        <translation>ポート %1 の開放を要求中</translation>
    </message>
    <message>
        <source>wants the secret %1</source>
        <translation>シークレット %1 を要求中</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>no result reported</source>
        <translation>結果の報告なし</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>終了コード %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
</context>
<context>
    <name>ChangeRow</name>
    <message>
        <source>%1 to look at</source>
        <translation>要確認 %1 件</translation>
    </message>
    <message>
        <source>All ticked</source>
        <translation>すべてチェック済み</translation>
    </message>
    <message>
        <source>%1 ticked</source>
        <translation>%1 件チェック済み</translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation>変更前: %1</translation>
    </message>
    <message>
        <source>Stays staged until %1 is ticked</source>
        <translation>%1 をチェックするまでステージに残ります</translation>
    </message>
    <message>
        <source>Just arrived</source>
        <translation>新着</translation>
    </message>
    <message>
        <source>Changed again</source>
        <translation>再変更あり</translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message>
        <source>Ready</source>
        <translation>適用可能</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Arrive as commits</source>
        <translation>コミットとして反映</translation>
    </message>
    <message>
        <source>Risky</source>
        <translation>要注意</translation>
    </message>
    <message>
        <source>Each needs its own yes</source>
        <translation>個別の承認が必要</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Cannot be applied yet</source>
        <translation>まだ適用できません</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Never applied</source>
        <translation>適用されません</translation>
    </message>
    <message>
        <source>Ignored by git</source>
        <translation>git の無視対象</translation>
    </message>
    <message>
        <source>Stay unless ticked</source>
        <translation>チェック時のみ適用</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln 個のファイル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln commits</source>
        <translation>
            <numerusform>%Ln 件のコミット</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>名前変更</translation>
    </message>
    <message>
        <source>Moves %1 forward</source>
        <translation>%1 を先へ進めます</translation>
    </message>
    <message>
        <source>Lands on a new branch, %1</source>
        <translation>新しいブランチ %1 に反映します</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>It cannot be applied, only discarded.</source>
        <translation>適用はできず、破棄のみ可能です。</translation>
    </message>
    <message>
        <source>Edit your file until both changes fit, or discard the agent’s and have it try again.</source>
        <translation>両方の変更が両立するようにファイルを編集するか、エージェントの変更を破棄してやり直させてください。</translation>
    </message>
    <message>
        <source>Read it before you tick its box.</source>
        <translation>チェックする前に内容を確認してください。</translation>
    </message>
    <message>
        <source>You changed this file too.</source>
        <translation>あなたもこのファイルを変更しています。</translation>
    </message>
    <message>
        <source>Both changes fit, and Apply keeps both.</source>
        <translation>両方の変更は両立し、「適用」で両方とも残ります。</translation>
    </message>
</context>
<context>
    <name>DangerBand</name>
    <message>
        <source>NO SANDBOX</source>
        <translation>サンドボックスなし</translation>
    </message>
    <message>
        <source>This request has ended.</source>
        <translation>このリクエストは終了しました。</translation>
    </message>
</context>
<context>
    <name>DecisionSection</name>
    <message>
        <source>Decisions</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Show the call that asked</source>
        <translation>確認を求めた呼び出しを表示</translation>
    </message>
    <message>
        <source>What the person saw cannot be shown. %1</source>
        <translation>回答者が見た内容は表示できません。%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>The agent’s claim, not verified: “%1”</source>
        <translation>エージェントの主張（未検証）: 「%1」</translation>
    </message>
    <message>
        <source>See what the person saw</source>
        <translation>回答者が見た内容を表示</translation>
    </message>
    <message>
        <source>Open the request as it was recorded</source>
        <translation>記録されたとおりのリクエストを開く</translation>
    </message>
    <message>
        <source>What the person saw</source>
        <translation>回答者が見た内容</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>This is the request as it was recorded. It cannot be answered here.</source>
        <translation>記録されたとおりのリクエストです。ここでは回答できません。</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>リクエスト</translation>
    </message>
</context>
<context>
    <name>Decisions</name>
    <message>
        <source>Nobody has answered yet.</source>
        <translation>まだ誰も回答していません。</translation>
    </message>
    <message>
        <source> with %1</source>
        <translation>（%1 を使用）</translation>
    </message>
    <message>
        <source>Tried by %1</source>
        <translation>%1 が試行</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>ルール: %1</translation>
    </message>
    <message>
        <source>Answered at %1. %2</source>
        <translation>%1 に回答。%2</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1後</translation>
    </message>
    <message>
        <source>Only for calls with %1</source>
        <translation>%1 を指定した呼び出しのみ</translation>
    </message>
    <message>
        <source>Message to the agent: “%1”</source>
        <translation>エージェントへのメッセージ: 「%1」</translation>
    </message>
    <message>
        <source>By %1, in the console</source>
        <translation>%1 がコンソールで回答</translation>
    </message>
    <message>
        <source>By %1, on the command line</source>
        <translation>%1 がコマンドラインで回答</translation>
    </message>
    <message>
        <source>No answer came in time</source>
        <translation>時間内に回答がありませんでした</translation>
    </message>
    <message>
        <source>The agent stopped waiting</source>
        <translation>エージェントが待機をやめました</translation>
    </message>
    <message>
        <source>By a remembered answer</source>
        <translation>記憶済みの回答による</translation>
    </message>
    <message>
        <source>Once, after %1</source>
        <translation>今回のみ（%1後に回答）</translation>
    </message>
    <message>
        <source>For the session, after %1</source>
        <translation>セッション中（%1後に回答）</translation>
    </message>
    <message>
        <source>For a set time, after %1</source>
        <translation>一定期間（%1後に回答）</translation>
    </message>
    <message>
        <source>Until revoked, after %1</source>
        <translation>取り消すまで（%1後に回答）</translation>
    </message>
    <message>
        <source>Make the system call %1</source>
        <translation>システムコール %1 の実行</translation>
    </message>
    <message>
        <source>Start the server %1</source>
        <translation>サーバー %1 の起動</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>%1 の呼び出し</translation>
    </message>
    <message>
        <source>Run the command</source>
        <translation>コマンドの実行</translation>
    </message>
    <message>
        <source>Run the command, with no sandbox</source>
        <translation>サンドボックスなしでのコマンド実行</translation>
    </message>
    <message>
        <source>Run the command outside the sandbox</source>
        <translation>サンドボックス外でのコマンド実行</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 の読み取り</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
    <message>
        <source>Apply changes to %1</source>
        <translation>%1 への変更の適用</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>%1 への接続</translation>
    </message>
    <message>
        <source>Reach %1 at %2</source>
        <translation>%1（%2）への接続</translation>
    </message>
    <message>
        <source>Open port %1</source>
        <translation>ポート %1 の開放</translation>
    </message>
    <message>
        <source>Use the secret %1</source>
        <translation>シークレット %1 の使用</translation>
    </message>
    <message>
        <source>Start the agent %1</source>
        <translation>エージェント %1 の起動</translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message>
        <source>No line break at the end</source>
        <translation>末尾に改行がありません</translation>
    </message>
    <message>
        <source>New link, to:</source>
        <translation>新しいリンク。リンク先:</translation>
    </message>
    <message>
        <source>New file, executable</source>
        <translation>新しいファイル（実行可能）</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新しいファイル</translation>
    </message>
    <message>
        <source>Deleted link, to:</source>
        <translation>削除されたリンク。リンク先:</translation>
    </message>
    <message>
        <source>Deleted file</source>
        <translation>削除されたファイル</translation>
    </message>
    <message>
        <source>Now executable</source>
        <translation>実行可能になりました</translation>
    </message>
    <message>
        <source>No longer executable</source>
        <translation>実行可能ではなくなりました</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>%1 から名前を変更</translation>
    </message>
    <message>
        <source>Not text, so its contents are not shown</source>
        <translation>テキストではないため、内容は表示しません</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>%1〜%2 行目</translation>
    </message>
    <message>
        <source>%1, after “%2”</source>
        <translation>%1、「%2」の後</translation>
    </message>
</context>
<context>
    <name>DiffRequest</name>
    <message>
        <source>%1 is too large to compare</source>
        <translation>%1 は大きすぎて比較できません</translation>
    </message>
    <message>
        <source>%1 is a new folder</source>
        <translation>%1 は新しいフォルダーです</translation>
    </message>
    <message>
        <source>The folder %1 is deleted</source>
        <translation>フォルダー %1 は削除されます</translation>
    </message>
    <message>
        <source>The folder %1 is new, or has new permissions</source>
        <translation>フォルダー %1 は新規か、権限が変更されています</translation>
    </message>
    <message>
        <source>No line differs from what you have now</source>
        <translation>現在の内容と異なる行はありません</translation>
    </message>
</context>
<context>
    <name>EffectsSection</name>
    <message>
        <source>Files read</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>Files changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>適用済み</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>影響</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>It ran on a kernel of its own, so which programs it started and which files it read is not recorded.</source>
        <translation>専用のカーネルで実行されたため、起動したプログラムと読み取ったファイルは記録されていません。</translation>
    </message>
    <message>
        <source>Of the files that it read, only watched ones are recorded.</source>
        <translation>読み取ったファイルのうち、記録されるのは監視対象のものだけです。</translation>
    </message>
    <message>
        <source>Which files it read is not recorded.</source>
        <translation>読み取ったファイルは記録されていません。</translation>
    </message>
    <message>
        <source>Some of its opens were left out of the record.</source>
        <translation>ファイルを開く操作の一部は記録から省かれています。</translation>
    </message>
    <message>
        <source>, as %1</source>
        <translation>（%1 として）</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>%1 · opened for writing by %3</source>
        <translation>%1 · %3 が書き込み用に開いた</translation>
    </message>
    <message>
        <source>%1 · run by %3</source>
        <translation>%1 · %3 が実行</translation>
    </message>
    <message>
        <source>%1 · renamed to %2 by %3</source>
        <translation>%1 · %3 が %2 に名前を変更</translation>
    </message>
    <message>
        <source>%1 · linked as %2 by %3</source>
        <translation>%1 · %3 が %2 としてリンク</translation>
    </message>
    <message>
        <source>%1 · opened by %3</source>
        <translation>%1 · %3 が開いた</translation>
    </message>
    <message>
        <source>%1 · added</source>
        <translation>%1 · 追加</translation>
    </message>
    <message>
        <source>%1 · deleted</source>
        <translation>%1 · 削除</translation>
    </message>
    <message>
        <source>%1 · renamed from %2</source>
        <translation>%1 · %2 から名前を変更</translation>
    </message>
    <message>
        <source>%1 · modified</source>
        <translation>%1 · 変更</translation>
    </message>
</context>
<context>
    <name>ExchangeSection</name>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>The start of this call is not among these events.</source>
        <translation>この呼び出しの開始は、これらのイベントに含まれていません。</translation>
    </message>
    <message>
        <source>Sent with it as _meta</source>
        <translation>_meta として一緒に送信</translation>
    </message>
    <message>
        <source>No arguments.</source>
        <translation>引数はありません。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Messages relayed</source>
        <translation>中継したメッセージ</translation>
    </message>
    <message>
        <source>%1 · from the client</source>
        <translation>%1 · クライアントから</translation>
    </message>
    <message>
        <source>%1 · from the server</source>
        <translation>%1 · サーバーから</translation>
    </message>
    <message>
        <source>There are %1. “gatehouse log --call %2” prints them all.</source>
        <translation>全部で %1 件あります。「gatehouse log --call %2」ですべて表示できます。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>Output · exit code %1</source>
        <translation>出力 · 終了コード %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>標準エラー出力</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>ありません。</translation>
    </message>
    <message>
        <source>The end of this call is not among these events.</source>
        <translation>この呼び出しの終了は、これらのイベントに含まれていません。</translation>
    </message>
    <message>
        <source>None recorded yet.</source>
        <translation>まだ記録されていません。</translation>
    </message>
    <message>
        <source>The server answered with an error.</source>
        <translation>サーバーがエラーを返しました。</translation>
    </message>
    <message>
        <source>The server says that the call failed.</source>
        <translation>サーバーは呼び出しが失敗したと報告しています。</translation>
    </message>
    <message>
        <source>Structured result</source>
        <translation>構造化された結果</translation>
    </message>
    <message>
        <source>That is the start of %1. “gatehouse show %2” prints it all.</source>
        <translation>全 %1 の先頭部分です。「gatehouse show %2」ですべて表示できます。</translation>
    </message>
</context>
<context>
    <name>FamilySection</name>
    <message>
        <source>Agents</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>this session</source>
        <translation>このセッション</translation>
    </message>
    <message>
        <source>started by this call</source>
        <translation>この呼び出しが起動</translation>
    </message>
    <message>
        <source>Show every call of this session of %1</source>
        <translation>%1 のこのセッションの呼び出しをすべて表示</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Paths: %1</source>
        <translation>パス: %1</translation>
    </message>
    <message>
        <source>Hosts: %1</source>
        <translation>ホスト: %1</translation>
    </message>
    <message>
        <source>Tools: %1</source>
        <translation>ツール: %1</translation>
    </message>
    <message>
        <source>Only its task</source>
        <translation>タスクのみ</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>the agent has no such server in this workspace; name a tool as SERVER__TOOL</source>
        <translation>このワークスペースのエージェントにそのサーバーはありません。ツールは SERVER__TOOL の形式で指定してください</translation>
    </message>
    <message>
        <source>with writes = &quot;%1&quot; nothing is staged; choose “write to”</source>
        <translation>writes = &quot;%1&quot; では何もステージされません。「書き込み」を選んでください</translation>
    </message>
    <message>
        <source>An agent has run_outside only if the policy sets outside = true.</source>
        <translation>エージェントが run_outside を使えるのは、ポリシーで outside = true を設定した場合だけです。</translation>
    </message>
    <message>
        <source>The policy does not list this secret among the agent’s secrets.</source>
        <translation>ポリシーでは、このシークレットはエージェントのシークレットに含まれていません。</translation>
    </message>
    <message>
        <source>The server’s table does not list this secret.</source>
        <translation>サーバーのテーブルにこのシークレットはありません。</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>ルール %1</translation>
    </message>
    <message>
        <source>Rule %1 in %2</source>
        <translation>ルール %1（%2）</translation>
    </message>
    <message>
        <source>It would be allowed.</source>
        <translation>許可されます。</translation>
    </message>
    <message>
        <source>It would be denied.</source>
        <translation>拒否されます。</translation>
    </message>
    <message>
        <source>You would be asked.</source>
        <translation>確認を求められます。</translation>
    </message>
    <message>
        <source>You would be asked, every time.</source>
        <translation>毎回確認を求められます。</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1「%2」</translation>
    </message>
    <message>
        <source>You answered earlier: %1.</source>
        <translation>以前の回答: %1。</translation>
    </message>
    <message>
        <source>Remembered answer %1 · %2</source>
        <translation>記憶済みの回答 %1 · %2</translation>
    </message>
    <message>
        <source>You would be asked only about what is left staged.</source>
        <translation>ステージに残ったものについてのみ確認を求められます。</translation>
    </message>
    <message>
        <source>It would be denied only for what is left staged.</source>
        <translation>ステージに残ったものについてのみ拒否されます。</translation>
    </message>
    <message>
        <source>With writes = &quot;auto&quot;, changes are applied as they come unless they are risky.</source>
        <translation>writes = &quot;auto&quot; では、要注意のものを除き、変更はその都度適用されます。</translation>
    </message>
    <message>
        <source>%1 In the live session %2, your answer allows it.</source>
        <translation>%1 稼働中のセッション %2 では、あなたの回答により許可されます。</translation>
    </message>
    <message>
        <source>%1 In the live session %2, your answer denies it.</source>
        <translation>%1 稼働中のセッション %2 では、あなたの回答により拒否されます。</translation>
    </message>
    <message>
        <source>%1 · To %2 %3 in the workspace %4</source>
        <translation>%1 · ワークスペース %4 での%2: %3</translation>
    </message>
</context>
<context>
    <name>IsolationWords</name>
    <message>
        <source>namespace</source>
        <translation>名前空間</translation>
    </message>
    <message>
        <source>gVisor</source>
        <translation>gVisor</translation>
    </message>
    <message>
        <source>microVM</source>
        <translation>microVM</translation>
    </message>
    <message>
        <source>%1 · shares this computer’s kernel</source>
        <translation>%1 · このコンピューターのカーネルを共有</translation>
    </message>
    <message>
        <source>%1 · has a kernel of its own</source>
        <translation>%1 · 専用のカーネルを使用</translation>
    </message>
</context>
<context>
    <name>NetworkSection</name>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>開放</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>リクエスト</translation>
    </message>
    <message>
        <source>A connection is counted once it has closed.</source>
        <translation>接続は閉じた時点で集計されます。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln connections</source>
        <translation>
            <numerusform>%Ln 件の接続</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sent, %2 received</source>
        <translation>送信 %1、受信 %2</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1 用</translation>
    </message>
    <message>
        <source>The secret %1</source>
        <translation>シークレット %1</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>ポート %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 件失敗</translation>
    </message>
    <message>
        <source>%1 stopped by the gate</source>
        <translation>%1 件をゲートが停止</translation>
    </message>
    <message>
        <source>%1 revoked</source>
        <translation>%1 件取り消し</translation>
    </message>
    <message>
        <source>%1 cut</source>
        <translation>%1 件遮断</translation>
    </message>
    <message>
        <source>%1 open to the end</source>
        <translation>%1 件は最後まで接続</translation>
    </message>
    <message>
        <source>Denied when asked.</source>
        <translation>確認時に拒否されました。</translation>
    </message>
    <message>
        <source>No answer came in time.</source>
        <translation>時間内に回答がありませんでした。</translation>
    </message>
    <message>
        <source>The program stopped waiting.</source>
        <translation>プログラムが待機をやめました。</translation>
    </message>
    <message>
        <source>Denied by a remembered answer.</source>
        <translation>記憶済みの回答により拒否されました。</translation>
    </message>
</context>
<context>
    <name>NoticeSection</name>
    <message>
        <source>If a pinned tool’s description, schema or annotations change, it asks again.</source>
        <translation>固定したツールの説明、スキーマ、アノテーションが変わると、再度確認を求めます。</translation>
    </message>
    <message>
        <source>What the server says of each · not verified</source>
        <translation>各ツールについてのサーバーの説明 · 未検証</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>全文</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定義</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>実行された内容</translation>
    </message>
    <message>
        <source>By</source>
        <translation>実行者</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>ブランチ</translation>
    </message>
    <message>
        <source>%1 · at %2</source>
        <translation>%1 · 位置 %2</translation>
    </message>
    <message>
        <source>Commands, output and other text were destroyed for good. Their events remain, and still verify.</source>
        <translation>コマンド、出力などのテキストは完全に消去されました。イベントは残っており、引き続き検証できます。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Everything before %1</source>
        <translation>%1 より前のすべて</translation>
    </message>
    <message>
        <source>One session</source>
        <translation>1 件のセッション</translation>
    </message>
    <message>
        <source>One call</source>
        <translation>1 件の呼び出し</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>This is one part of a larger erasure.</source>
        <translation>これは、より大きな消去の一部です。</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>記録された内容</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>%1, in the console</source>
        <translation>%1（コンソール）</translation>
    </message>
    <message>
        <source>%1, on the command line</source>
        <translation>%1（コマンドライン）</translation>
    </message>
    <message>
        <source>The agent, with submit_changes</source>
        <translation>エージェント（submit_changes を使用）</translation>
    </message>
    <message>
        <source>Gatehouse, since the policy sets writes = &quot;auto&quot;</source>
        <translation>Gatehouse（ポリシーが writes = &quot;auto&quot; のため）</translation>
    </message>
    <message>
        <source>Gatehouse, which dropped a cache</source>
        <translation>Gatehouse（キャッシュを破棄）</translation>
    </message>
    <message>
        <source>Gatehouse, after a crash</source>
        <translation>Gatehouse（クラッシュ後）</translation>
    </message>
    <message>
        <source>Gatehouse, since the policy keeps text for %1</source>
        <translation>Gatehouse（ポリシーのテキスト保持期間が %1 のため）</translation>
    </message>
</context>
<context>
    <name>NoticeWords</name>
    <message>
        <source>The tool %1 on %2 has changed</source>
        <translation>%2 のツール %1 が変更されました</translation>
    </message>
    <message>
        <source>Pinned %1 on %2</source>
        <translation>%2 の %1 を固定</translation>
    </message>
    <message numerus="yes">
        <source>Pinned %Ln tools of %2</source>
        <translation>
            <numerusform>%2 のツール %Ln 個を固定</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted the change to %1 on %2</source>
        <translation>%2 の %1 の変更を受け入れ</translation>
    </message>
    <message>
        <source>Applied %1 in %2</source>
        <translation>%2 で %1 を適用</translation>
    </message>
    <message>
        <source>Discarded %1 in %2</source>
        <translation>%2 で %1 を破棄</translation>
    </message>
    <message>
        <source>Undid %1 in %2</source>
        <translation>%2 で %1 を元に戻した</translation>
    </message>
    <message>
        <source>Erased the text of the call %1</source>
        <translation>呼び出し %1 のテキストを消去</translation>
    </message>
    <message>
        <source>Erased the text of the session %1</source>
        <translation>セッション %1 のテキストを消去</translation>
    </message>
    <message>
        <source>Erased the text from before %1</source>
        <translation>%1 より前のテキストを消去</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>期限切れ</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>イベント %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln 個のファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>commits</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>automatically</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>after a crash</source>
        <translation>クラッシュ後</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>実行者 %1</translation>
    </message>
</context>
<context>
    <name>PathNote</name>
    <message numerus="yes">
        <source>What %Ln commands read: no [audit] watch covered this path</source>
        <translation>
            <numerusform>%Ln 件のコマンドが読み取った内容: このパスは [audit] watch の対象外でした</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What %Ln calls read in gVisor or a microVM, where no watch sees</source>
        <translation>
            <numerusform>監視の届かない gVisor または microVM で %Ln 件の呼び出しが読み取った内容</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What commands did in %Ln hooked sessions, which have no sandbox</source>
        <translation>
            <numerusform>サンドボックスのない %Ln 件のフックセッションでコマンドが行ったこと</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What %Ln commands did outside the sandbox</source>
        <translation>
            <numerusform>%Ln 件のコマンドがサンドボックス外で行ったこと</numerusform>
        </translation>
    </message>
    <message>
        <source>What commands wrote directly, without a stage: %1</source>
        <translation>コマンドがステージを経ずに直接書き込んだ内容: %1</translation>
    </message>
    <message>
        <source>Calls that touched %1. The log has no known blind spot for it here.</source>
        <translation>%1 にアクセスした呼び出しです。ここでは、ログに既知の死角はありません。</translation>
    </message>
    <message>
        <source>Calls that touched %1. The log cannot show:</source>
        <translation>%1 にアクセスした呼び出しです。次の内容はログに表示できません:</translation>
    </message>
</context>
<context>
    <name>PermitWords</name>
    <message>
        <source>%1 may run %2</source>
        <translation>%1 は %2 を実行できます</translation>
    </message>
    <message>
        <source>%1 may not run %2</source>
        <translation>%1 は %2 を実行できません</translation>
    </message>
    <message>
        <source>%1 may run unsandboxed %2</source>
        <translation>%1 は %2 をサンドボックスなしで実行できます</translation>
    </message>
    <message>
        <source>%1 may not run unsandboxed %2</source>
        <translation>%1 は %2 をサンドボックスなしで実行できません</translation>
    </message>
    <message>
        <source>%1 may read %2</source>
        <translation>%1 は %2 を読み取れます</translation>
    </message>
    <message>
        <source>%1 may not read %2</source>
        <translation>%1 は %2 を読み取れません</translation>
    </message>
    <message>
        <source>%1 may write to %2</source>
        <translation>%1 は %2 に書き込めます</translation>
    </message>
    <message>
        <source>%1 may not write to %2</source>
        <translation>%1 は %2 に書き込めません</translation>
    </message>
    <message>
        <source>%1 may apply changes to %2</source>
        <translation>%1 は %2 に変更を適用できます</translation>
    </message>
    <message>
        <source>%1 may not apply changes to %2</source>
        <translation>%1 は %2 に変更を適用できません</translation>
    </message>
    <message>
        <source>%1 may connect to %2</source>
        <translation>%1 は %2 に接続できます</translation>
    </message>
    <message>
        <source>%1 may not connect to %2</source>
        <translation>%1 は %2 に接続できません</translation>
    </message>
    <message>
        <source>%1 may open the port %2</source>
        <translation>%1 はポート %2 を開放できます</translation>
    </message>
    <message>
        <source>%1 may not open the port %2</source>
        <translation>%1 はポート %2 を開放できません</translation>
    </message>
    <message>
        <source>%1 may use the secret %2</source>
        <translation>%1 はシークレット %2 を使用できます</translation>
    </message>
    <message>
        <source>%1 may not use the secret %2</source>
        <translation>%1 はシークレット %2 を使用できません</translation>
    </message>
    <message>
        <source>%1 may call %2</source>
        <translation>%1 は %2 を呼び出せます</translation>
    </message>
    <message>
        <source>%1 may not call %2</source>
        <translation>%1 は %2 を呼び出せません</translation>
    </message>
    <message>
        <source>%1 may start the agent %2</source>
        <translation>%1 はエージェント %2 を起動できます</translation>
    </message>
    <message>
        <source>%1 may not start the agent %2</source>
        <translation>%1 はエージェント %2 を起動できません</translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>run unsandboxed</source>
        <translation>サンドボックスなしの実行</translation>
    </message>
    <message>
        <source>read</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>write to</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>apply changes to</source>
        <translation>変更の適用</translation>
    </message>
    <message>
        <source>connect to</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>open the port</source>
        <translation>ポートの開放</translation>
    </message>
    <message>
        <source>use the secret</source>
        <translation>シークレットの使用</translation>
    </message>
    <message>
        <source>call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>start the agent</source>
        <translation>エージェントの起動</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>For one session</source>
        <translation>1 セッションのみ</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>%1 まで</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 の %2 行目</translation>
    </message>
    <message>
        <source>Administrator’s policy</source>
        <translation>管理者のポリシー</translation>
    </message>
    <message>
        <source>Your policy</source>
        <translation>あなたのポリシー</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>Every agent</source>
        <translation>すべてのエージェント</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1 用</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The server %3 of %1</source>
        <extracomment>The subject of &quot;%1 may read %2&quot; and its like. %1 is an agent.</extracomment>
        <translation>%1 のサーバー %3</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>対象: %1</translation>
    </message>
    <message>
        <source>Only when %1 is %2</source>
        <translation>%1 が %2 の場合のみ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>With any arguments</source>
        <translation>引数は任意</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 内</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>セッション: %1</translation>
    </message>
    <message>
        <source>Id: %1</source>
        <translation>ID: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>No</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Answered %1</source>
        <translation>%1 に回答</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>期限切れ</translation>
    </message>
    <message>
        <source>Capability: %1</source>
        <translation>ケーパビリティ: %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation>または</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is one or more verbs, such as &quot;Read or write to&quot;. %2 is what a rule matches.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Only its server %1</source>
        <translation>そのサーバー %1 のみ</translation>
    </message>
    <message>
        <source>Only with %1</source>
        <translation>%1 の場合のみ</translation>
    </message>
    <message>
        <source>Only during %1</source>
        <translation>%1 の間のみ</translation>
    </message>
    <message>
        <source>Requests are recorded</source>
        <translation>リクエストを記録</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Every agent, unless its own table differs</source>
        <translation>すべてのエージェント（個別のテーブルで異なる場合を除く）</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>リモート</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>ローカル</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 runs %2</source>
        <translation>%1 は %2 を実行します</translation>
    </message>
    <message>
        <source>Sees the workspace</source>
        <translation>ワークスペースを参照</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>%1 を読み取り</translation>
    </message>
    <message>
        <source>Uses %1</source>
        <translation>%1 を使用</translation>
    </message>
    <message>
        <source>Gets the value of %1</source>
        <translation>%1 の値を受け取る</translation>
    </message>
    <message>
        <source>Its read-only tools need no consent</source>
        <translation>読み取り専用ツールは同意不要</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>%1 goes only to %2</source>
        <translation>%1 は %2 にのみ送信されます</translation>
    </message>
    <message>
        <source>%1 goes to no host</source>
        <translation>%1 はどのホストにも送信されません</translation>
    </message>
    <message>
        <source>In the header %1</source>
        <translation>ヘッダー %1 内</translation>
    </message>
    <message>
        <source>Only a server that has it under real_secrets can get it</source>
        <translation>real_secrets に指定しているサーバーだけが受け取れます</translation>
    </message>
    <message>
        <source>In the keyring</source>
        <translation>キーリング内</translation>
    </message>
    <message>
        <source>In an encrypted file</source>
        <translation>暗号化ファイル内</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 に設定</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>ツールなし</translation>
    </message>
    <message>
        <source>Only the tools %1</source>
        <translation>ツール %1 のみ</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>ファイルなし</translation>
    </message>
    <message>
        <source>Only the paths %1</source>
        <translation>パス %1 のみ</translation>
    </message>
    <message>
        <source>No hosts</source>
        <translation>ホストなし</translation>
    </message>
    <message>
        <source>Only the hosts %1</source>
        <translation>ホスト %1 のみ</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Whoever shows %1 acts as %2</source>
        <translation>%1 を提示した者は %2 として動作します</translation>
    </message>
    <message>
        <source>With all that the policy gives that agent</source>
        <translation>ポリシーがそのエージェントに与えるすべての権限付き</translation>
    </message>
    <message>
        <source>Issued %1</source>
        <translation>%1 に発行</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>組み込み</translation>
    </message>
    <message>
        <source>Unless the policy says otherwise</source>
        <translation>ポリシーに別の指定がない限り</translation>
    </message>
    <message>
        <source>No rule or answer opens them</source>
        <translation>どのルールや回答でも許可されません</translation>
    </message>
    <message>
        <source>Run commands in the sandbox</source>
        <translation>サンドボックス内でのコマンド実行</translation>
    </message>
    <message>
        <source>Read the workspace, system folders and toolchains</source>
        <translation>ワークスペース、システムフォルダー、ツールチェーンの読み取り</translation>
    </message>
    <message>
        <source>Write to the workspace, staged for review</source>
        <translation>ワークスペースへの書き込み（レビュー用にステージ）</translation>
    </message>
    <message>
        <source>Read or write any other path</source>
        <translation>その他のパスの読み書き</translation>
    </message>
    <message>
        <source>Connect to a host</source>
        <translation>ホストへの接続</translation>
    </message>
    <message>
        <source>Open a port</source>
        <translation>ポートの開放</translation>
    </message>
    <message>
        <source>Use a secret that the agent has</source>
        <translation>エージェントが持つシークレットの使用</translation>
    </message>
    <message>
        <source>Call a server’s tool</source>
        <translation>サーバーのツールの呼び出し</translation>
    </message>
    <message>
        <source>Apply staged changes</source>
        <translation>ステージされた変更の適用</translation>
    </message>
    <message>
        <source>Never remembered</source>
        <translation>記憶されません</translation>
    </message>
    <message>
        <source>Run a command unsandboxed</source>
        <translation>サンドボックスなしでのコマンド実行</translation>
    </message>
    <message>
        <source>Only with outside = true, and never remembered</source>
        <translation>outside = true の場合のみ。記憶されません</translation>
    </message>
    <message>
        <source>Read or write credential stores, such as ~/.ssh</source>
        <translation>~/.ssh など、認証情報の保存場所の読み書き</translation>
    </message>
    <message>
        <source>Unless a rule names one without wildcards</source>
        <translation>ルールでワイルドカードなしに指定した場合を除く</translation>
    </message>
    <message>
        <source>Write to system folders and toolchains</source>
        <translation>システムフォルダーとツールチェーンへの書き込み</translation>
    </message>
    <message>
        <source>Read or write Gatehouse’s own files</source>
        <translation>Gatehouse 自身のファイルの読み書き</translation>
    </message>
    <message>
        <source>Read or write the desktop’s /proc, /sys, /dev and /run</source>
        <translation>デスクトップの /proc、/sys、/dev、/run の読み書き</translation>
    </message>
</context>
<context>
    <name>Pickers</name>
    <message>
        <source>Open a bundle</source>
        <translation>バンドルを開く</translation>
    </message>
    <message>
        <source>Bundles (*.tar)</source>
        <translation>バンドル (*.tar)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Compare with a key, checkpoints or a syslog file</source>
        <translation>鍵、チェックポイント、または syslog ファイルと比較</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>エクスポート先</translation>
    </message>
</context>
<context>
    <name>RequestWords</name>
    <message>
        <source>The server %1</source>
        <translation>サーバー %1</translation>
    </message>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 がコマンドの実行を求めています</translation>
    </message>
    <message>
        <source>%1 wants to run a command outside the sandbox</source>
        <translation>%1 がサンドボックス外でのコマンド実行を求めています</translation>
    </message>
    <message>
        <source>%1 wants to run a command on this computer</source>
        <translation>%1 がこのコンピューター上でのコマンド実行を求めています</translation>
    </message>
    <message>
        <source>%1 wants to read the folder %2</source>
        <translation>%1 がフォルダー %2 の読み取りを求めています</translation>
    </message>
    <message>
        <source>%1 wants to read %2</source>
        <translation>%1 が %2 の読み取りを求めています</translation>
    </message>
    <message>
        <source>%1 wants to change files in %2</source>
        <translation>%1 が %2 内のファイルの変更を求めています</translation>
    </message>
    <message>
        <source>%1 wants to change %2</source>
        <translation>%1 が %2 の変更を求めています</translation>
    </message>
    <message>
        <source>%1 wants to apply its changes to %2</source>
        <translation>%1 が %2 への変更の適用を求めています</translation>
    </message>
    <message>
        <source>%1 wants to open port %2 on this computer</source>
        <translation>%1 がこのコンピューターのポート %2 の開放を求めています</translation>
    </message>
    <message>
        <source>%1 wants to sign with a key in your SSH agent</source>
        <translation>%1 があなたの SSH エージェントの鍵での署名を求めています</translation>
    </message>
    <message>
        <source>%1 wants to use the secret %2</source>
        <translation>%1 がシークレット %2 の使用を求めています</translation>
    </message>
    <message>
        <source>%1 wants to call %2</source>
        <translation>%1 が %2 の呼び出しを求めています</translation>
    </message>
    <message>
        <source>%1 wants to start the agent %2</source>
        <translation>%1 がエージェント %2 の起動を求めています</translation>
    </message>
    <message>
        <source>%1 wants to connect to %2</source>
        <translation>%1 が %2 への接続を求めています</translation>
    </message>
    <message>
        <source>%1 wants to connect to %2 with the secret %3</source>
        <translation>%1 がシークレット %3 を使った %2 への接続を求めています</translation>
    </message>
    <message>
        <source>%1 wants to connect to %2 with the secrets %3</source>
        <translation>%1 がシークレット %3 を使った %2 への接続を求めています</translation>
    </message>
    <message>
        <source>%1 wants to call %2 on the server %3</source>
        <translation>%1 がサーバー %3 の %2 の呼び出しを求めています</translation>
    </message>
    <message>
        <source>%1 wants to read a resource of the server %3</source>
        <translation>%1 がサーバー %3 のリソースの読み取りを求めています</translation>
    </message>
    <message>
        <source>%1 wants to follow a resource of the server %3</source>
        <translation>%1 がサーバー %3 のリソースの購読を求めています</translation>
    </message>
    <message>
        <source>%1 wants a prompt from the server %3</source>
        <translation>%1 がサーバー %3 のプロンプトを求めています</translation>
    </message>
    <message>
        <source>%1 wants suggestions from the server %3</source>
        <translation>%1 がサーバー %3 の入力候補を求めています</translation>
    </message>
    <message>
        <source>A program on this computer, outside the sandbox.</source>
        <translation>このコンピューター上の、サンドボックス外のプログラムです。</translation>
    </message>
    <message>
        <source>A machine on your private network.</source>
        <translation>プライベートネットワーク上のマシンです。</translation>
    </message>
    <message>
        <source>A link-local address, where cloud machines serve their credentials.</source>
        <translation>リンクローカルアドレスです。クラウドのマシンはここで認証情報を提供します。</translation>
    </message>
    <message>
        <source>It would run as you, with your files, keys and network.</source>
        <translation>あなたの権限で実行され、あなたのファイル、鍵、ネットワークを使えます。</translation>
    </message>
    <message>
        <source>Your real files would change at once.</source>
        <translation>実際のファイルが直ちに変更されます。</translation>
    </message>
    <message>
        <source>Nothing has been read.</source>
        <translation>まだ何も読み取られていません。</translation>
    </message>
    <message>
        <source>Nothing has been sent. Gatehouse will not see the connection.</source>
        <translation>まだ何も送信されていません。Gatehouse はこの接続を監視できません。</translation>
    </message>
    <message>
        <source>Nothing has run. The call waits for your answer.</source>
        <translation>まだ何も実行されていません。呼び出しは回答を待っています。</translation>
    </message>
    <message>
        <source>The server waits for your answer.</source>
        <translation>サーバーは回答を待っています。</translation>
    </message>
    <message>
        <source>The call waits for your answer.</source>
        <translation>呼び出しは回答を待っています。</translation>
    </message>
    <message>
        <source>The command waits for your answer.</source>
        <translation>コマンドは回答を待っています。</translation>
    </message>
    <message>
        <source>Nothing has run. If you allow it, it runs inside the sandbox.</source>
        <translation>まだ何も実行されていません。許可すると、サンドボックス内で実行されます。</translation>
    </message>
    <message>
        <source>It can do anything that you can, with your files, keys and network. Nothing is staged, and Gatehouse cannot undo it.</source>
        <translation>あなたのファイル、鍵、ネットワークを使い、あなたにできることは何でもできます。何もステージされず、Gatehouse では元に戻せません。</translation>
    </message>
    <message>
        <source>Nothing has been read. The call waits for your answer.</source>
        <translation>まだ何も読み取られていません。呼び出しは回答を待っています。</translation>
    </message>
    <message>
        <source>This includes reading. Changes are staged: your real files stay as they are.</source>
        <translation>読み取りも含みます。変更はステージされ、実際のファイルは変わりません。</translation>
    </message>
    <message>
        <source>Your files stay as they are until you apply, and you choose which.</source>
        <translation>適用するまでファイルは変わりません。どれを適用するかはあなたが選びます。</translation>
    </message>
    <message>
        <source>What it is sending is held back.</source>
        <translation>送信しようとしている内容は保留されています。</translation>
    </message>
    <message>
        <source>Nothing has been sent.</source>
        <translation>まだ何も送信されていません。</translation>
    </message>
    <message>
        <source>Any program on this computer could then reach the sandbox at localhost:%1.</source>
        <translation>許可すると、このコンピューター上のどのプログラムも localhost:%1 でサンドボックスに接続できます。</translation>
    </message>
    <message>
        <source>A signature can log in or sign as you. The key itself stays outside.</source>
        <translation>署名があれば、あなたとしてログインや署名ができます。鍵そのものはサンドボックスの外に残ります。</translation>
    </message>
    <message>
        <source>The server would get the real value, and keep it while it runs.</source>
        <translation>サーバーは実際の値を受け取り、実行中は保持し続けます。</translation>
    </message>
    <message>
        <source>The agent never sees the value.</source>
        <translation>エージェントが値を見ることはありません。</translation>
    </message>
    <message>
        <source>Nothing has run.</source>
        <translation>まだ何も実行されていません。</translation>
    </message>
    <message>
        <source>Nothing has been sent to the server.</source>
        <translation>サーバーにはまだ何も送信されていません。</translation>
    </message>
    <message>
        <source>It gets a new sandbox with only what is handed to it, and never more than %1 has.</source>
        <translation>渡されたものだけを持つ新しいサンドボックスで動作し、%1 の権限を超えることはありません。</translation>
    </message>
    <message>
        <source>A tool that has changed always asks, whatever was allowed before.</source>
        <translation>変更されたツールは、以前の許可にかかわらず必ず確認します。</translation>
    </message>
    <message>
        <source>It is allowed otherwise. A guard asks because of the warning above.</source>
        <translation>本来は許可されていますが、上の警告のためガードが確認しています。</translation>
    </message>
    <message>
        <source>Staged changes wait for your review.</source>
        <translation>ステージされた変更がレビューを待っています。</translation>
    </message>
    <message>
        <source>Leaving the sandbox needs your yes each time. No answer is remembered.</source>
        <translation>サンドボックスの外に出るには毎回許可が必要です。回答は記憶されません。</translation>
    </message>
    <message>
        <source>No rule allows this command. No answer is remembered.</source>
        <translation>このコマンドを許可するルールはありません。回答は記憶されません。</translation>
    </message>
    <message>
        <source>This file can run code, and no review follows.</source>
        <translation>このファイルはコードを実行でき、後からのレビューもありません。</translation>
    </message>
    <message>
        <source>The search would read what your policy holds back.</source>
        <translation>この検索は、ポリシーで保護されている内容を読み取ります。</translation>
    </message>
    <message>
        <source>The name is allowed, but no rule covers this address.</source>
        <translation>名前は許可されていますが、このアドレスに該当するルールはありません。</translation>
    </message>
    <message>
        <source>It is outside the workspace, and no rule covers it.</source>
        <translation>ワークスペースの外にあり、該当するルールもありません。</translation>
    </message>
    <message>
        <source>No rule covers this.</source>
        <translation>該当するルールがありません。</translation>
    </message>
    <message>
        <source>Your rule “%1” says to ask.</source>
        <translation>あなたのルール「%1」が確認を求めています。</translation>
    </message>
    <message>
        <source>Your rule “%1” says to ask: %2</source>
        <translation>あなたのルール「%1」が確認を求めています: %2</translation>
    </message>
    <message>
        <source>Your administrator’s rule “%1” says to ask.</source>
        <translation>管理者のルール「%1」が確認を求めています。</translation>
    </message>
    <message>
        <source>Your administrator’s rule “%1” says to ask: %2</source>
        <translation>管理者のルール「%1」が確認を求めています: %2</translation>
    </message>
    <message>
        <source>this exact command</source>
        <extracomment>This and the phrases that follow it are the object of &quot;Covers %1&quot; and &quot;Allow or Deny covers %1&quot;.</extracomment>
        <translation>これと完全に同じコマンド</translation>
    </message>
    <message>
        <source>reading everything in %1</source>
        <translation>%1 内すべての読み取り</translation>
    </message>
    <message>
        <source>reading %1</source>
        <translation>%1 の読み取り</translation>
    </message>
    <message>
        <source>reading and changing everything in %1</source>
        <translation>%1 内すべての読み取りと変更</translation>
    </message>
    <message>
        <source>reading and changing %1</source>
        <translation>%1 の読み取りと変更</translation>
    </message>
    <message>
        <source>starting %1 as shown</source>
        <translation>表示どおりの %1 の起動</translation>
    </message>
    <message>
        <source>opening port %1</source>
        <translation>ポート %1 の開放</translation>
    </message>
    <message>
        <source>the secret %1</source>
        <translation>シークレット %1</translation>
    </message>
    <message>
        <source>starting %1 with any task, and anything that can be handed on</source>
        <translation>任意のタスクと、渡せるものすべてを伴う %1 の起動</translation>
    </message>
    <message>
        <source>any signature with any key in your SSH agent</source>
        <translation>SSH エージェント内のあらゆる鍵によるあらゆる署名</translation>
    </message>
    <message>
        <source>the value of the secret %1</source>
        <translation>シークレット %1 の値</translation>
    </message>
    <message>
        <source>the secret %1 at every host that it is bound to</source>
        <translation>紐付けられたすべてのホストでのシークレット %1</translation>
    </message>
    <message>
        <source>the address %1 under any name</source>
        <translation>アドレス %1（名前を問わず）</translation>
    </message>
    <message>
        <source>Opens port %1 until this session ends.</source>
        <translation>このセッションが終わるまでポート %1 を開放します。</translation>
    </message>
    <message>
        <source>%1 and the use of %2</source>
        <translation>%1 と、%2 の使用</translation>
    </message>
    <message>
        <source>Covers %1 for one call.</source>
        <translation>対象: %1（呼び出し 1 回分）。</translation>
    </message>
    <message>
        <source>Covers this one signature.</source>
        <translation>対象: この署名 1 回のみ。</translation>
    </message>
    <message>
        <source>Covers this one call, exactly as shown.</source>
        <translation>対象: 表示どおりのこの呼び出し 1 回のみ。</translation>
    </message>
    <message>
        <source>Covers %1 this time only.</source>
        <translation>対象: %1（今回のみ）。</translation>
    </message>
    <message>
        <source>Covers %1 until the server stops.</source>
        <translation>対象: %1（サーバーが停止するまで）。</translation>
    </message>
    <message>
        <source>Covers %1 for the connections that are waiting now.</source>
        <translation>対象: %1（現在待機中の接続のみ）。</translation>
    </message>
    <message>
        <source>Covers %1 until this call ends.</source>
        <translation>対象: %1（この呼び出しが終わるまで）。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>every call of %1, with any arguments</source>
        <translation>%1 のすべての呼び出し（引数は任意）</translation>
    </message>
    <message>
        <source>%1 is as shown</source>
        <translation>「%1 が表示どおり」</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>「%1 が %2」</translation>
    </message>
    <message numerus="yes">
        <source>the %Ln ticked arguments are as shown</source>
        <translation>
            <numerusform>「チェックした %Ln 個の引数が表示どおり」</numerusform>
        </translation>
    </message>
    <message>
        <source>calls of %1 where %2, with any other arguments</source>
        <translation>%2を満たす %1 の呼び出し（他の引数は任意）</translation>
    </message>
    <message>
        <source>%1’s server %2</source>
        <translation>%1 のサーバー %2</translation>
    </message>
    <message>
        <source>for %1 and any agent that it starts, until its task ends</source>
        <translation>%1 とそれが起動するすべてのエージェントに対し、タスクが終わるまで</translation>
    </message>
    <message>
        <source>for %1 until this session ends</source>
        <translation>%1 に対し、このセッションが終わるまで</translation>
    </message>
    <message>
        <source>for %1 in this workspace, for %2</source>
        <translation>このワークスペースの %1 に対し、%2</translation>
    </message>
    <message>
        <source>for %1 in this workspace, until you revoke it</source>
        <translation>このワークスペースの %1 に対し、取り消すまで</translation>
    </message>
    <message>
        <source>Allow also accepts the changed tool from now on, for every agent.</source>
        <translation>「許可」すると、変更後のツールも今後すべてのエージェントで受け入れられます。</translation>
    </message>
    <message>
        <source>Nothing is remembered.</source>
        <translation>何も記憶されません。</translation>
    </message>
    <message>
        <source>An answer to this request cannot be remembered.</source>
        <translation>このリクエストへの回答は記憶できません。</translation>
    </message>
    <message>
        <source>Allow or Deny covers %1, %2.</source>
        <extracomment>%1 is what the answer covers. %2 says for whom and how long, as in &quot;for %1 until this session ends&quot;.</extracomment>
        <translation>「許可」または「拒否」の対象: %1。%2有効です。</translation>
    </message>
    <message>
        <source>Allow also covers %1 for as long, at any bound host that you allow.</source>
        <translation>「許可」は同じ期間、紐付けられたホストのうち許可したものすべてで %1 にも適用されます。</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>The connection to the broker was lost</source>
        <translation>ブローカーとの接続が切れました</translation>
    </message>
    <message>
        <source>This request cannot be answered here now.</source>
        <translation>現在、このリクエストにはここで回答できません。</translation>
    </message>
    <message>
        <source>Already allowed</source>
        <translation>許可済み</translation>
    </message>
    <message>
        <source>Already denied</source>
        <translation>拒否済み</translation>
    </message>
    <message>
        <source>Denied: no answer came in time</source>
        <translation>拒否: 時間内に回答がありませんでした</translation>
    </message>
    <message>
        <source>Nothing was remembered. The agent may ask again.</source>
        <translation>何も記憶されていません。エージェントは再度要求できます。</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>取り下げ</translation>
    </message>
    <message>
        <source>The agent no longer waits for this. Nothing was allowed.</source>
        <translation>エージェントはもう待っていません。何も許可されていません。</translation>
    </message>
    <message>
        <source>It was answered on the command line.</source>
        <translation>コマンドラインで回答されました。</translation>
    </message>
    <message>
        <source>It was answered in another console.</source>
        <translation>別のコンソールで回答されました。</translation>
    </message>
    <message>
        <source>A remembered answer covers it.</source>
        <translation>記憶済みの回答が適用されました。</translation>
    </message>
</context>
<context>
    <name>StoryView</name>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The client ran this itself, and nothing was staged. The result is as it reported.</source>
        <translation>クライアント自身が実行し、何もステージされていません。結果はクライアントの報告どおりです。</translation>
    </message>
    <message>
        <source>Its output is on record. The files and hosts that it touched are not.</source>
        <translation>出力は記録されています。アクセスしたファイルとホストは記録されていません。</translation>
    </message>
    <message>
        <source>Hooked, not sandboxed</source>
        <translation>フック経由、サンドボックスなし</translation>
    </message>
    <message>
        <source>Unsandboxed</source>
        <translation>サンドボックスなし</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>%1 peak</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>%1 · the client’s own</source>
        <translation>%1 · クライアント独自</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>消去済み</translation>
    </message>
    <message>
        <source>Show the erasure</source>
        <translation>消去の記録を表示</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>証明</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Show every call of this session</source>
        <translation>このセッションの呼び出しをすべて表示</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>イベント %1</translation>
    </message>
    <message>
        <source>Events %1 to %2</source>
        <translation>イベント %1〜%2</translation>
    </message>
    <message>
        <source>%1, verified and anchored</source>
        <translation>%1、検証済み・アンカー済み</translation>
    </message>
    <message>
        <source>%1, verified</source>
        <translation>%1、検証済み</translation>
    </message>
    <message>
        <source>%1, in a broken log</source>
        <translation>%1、破損したログ内</translation>
    </message>
    <message>
        <source>%1, not verified yet</source>
        <translation>%1、未検証</translation>
    </message>
</context>
<context>
    <name>TimeRange</name>
    <message>
        <source>The end must come after the start.</source>
        <translation>終了は開始より後にしてください。</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>「%1」は日時ではありません。</translation>
    </message>
    <message>
        <source>Write 2026-03-01, 2026-03-01 14:30, 14:30, 2026-03-01T14:30+01:00, or 2h for two hours ago.</source>
        <translation>2026-03-01、2026-03-01 14:30、14:30、2026-03-01T14:30+01:00、または 2h（2 時間前）のように入力してください。</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>%1 より前</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>%1 to now</source>
        <translation>%1〜現在</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>Each is a QDate format.</extracomment>
        <translation>M月d日(ddd)</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>yyyy年M月d日(ddd)</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <extracomment>Each is a QTime format.</extracomment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <translation>HH:mm:ss</translation>
    </message>
</context>
<context>
    <name>TimeScale</name>
    <message>
        <source>MMM</source>
        <extracomment>This and those that follow are QDateTime formats.</extracomment>
        <translation>M月</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日(ddd)</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <translation>HH:mm:ss</translation>
    </message>
</context>
<context>
    <name>ToolDifference</name>
    <message>
        <source>Was</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Required arguments</source>
        <translation>必須の引数</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>引数 %1</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>結果 %1</translation>
    </message>
    <message>
        <source>Annotation %1</source>
        <translation>アノテーション %1</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>New</source>
        <translation>追加</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Allowed</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>取り下げ</translation>
    </message>
    <message>
        <source>Partly blocked</source>
        <translation>一部ブロック</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>アラート</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>This path lies outside the workspace, so it is hidden from the sandbox until a person or a rule allows it.</source>
        <translation>このパスはワークスペースの外にあるため、人またはルールが許可するまでサンドボックスからは見えません。</translation>
    </message>
    <message>
        <source>This path lies outside the workspace, so it is not writable in the sandbox until a person or a rule allows it.</source>
        <translation>このパスはワークスペースの外にあるため、人またはルールが許可するまでサンドボックスからは書き込めません。</translation>
    </message>
    <message>
        <source>Until then it is hidden from the sandbox.</source>
        <translation>それまでは、サンドボックスからは見えません。</translation>
    </message>
    <message>
        <source>Until then it is not writable in the sandbox.</source>
        <translation>それまでは、サンドボックスからは書き込めません。</translation>
    </message>
    <message>
        <source>The program tried to mount files or to build a sandbox or container of its own, which could undo this one.</source>
        <translation>プログラムがマウント、または独自のサンドボックスやコンテナーの構築を試みました。これは、このサンドボックスを無効にするおそれがあります。</translation>
    </message>
    <message>
        <source>The program tried to use the kernel&apos;s keyring, which may hold the user&apos;s own keys.</source>
        <translation>プログラムがカーネルのキーリングの使用を試みました。そこにはユーザー自身の鍵がある可能性があります。</translation>
    </message>
    <message>
        <source>The program tried to trace, profile or read the log of the kernel, which all programs on this machine share.</source>
        <translation>プログラムが、このマシンの全プログラムが共有するカーネルのトレース、プロファイル、またはログの読み取りを試みました。</translation>
    </message>
    <message>
        <source>The program tried a rare feature of the kernel that has been used to break out of sandboxes.</source>
        <translation>プログラムが、サンドボックスからの脱出に使われたことのある、まれなカーネル機能を試みました。</translation>
    </message>
    <message>
        <source>The program tried to change the machine itself: its kernel, clock, name, swap or power.</source>
        <translation>プログラムが、マシン自体（カーネル、時計、名前、スワップ、電源）の変更を試みました。</translation>
    </message>
    <message>
        <source>No sandbox may make this system call.</source>
        <translation>このシステムコールは、どのサンドボックスでも実行できません。</translation>
    </message>
    <message>
        <source>A link takes this path to {path}, and a rule for it would open that place. `gatehouse policy explain` gives the rule for the real path.</source>
        <translation>このパスはリンクで {path} につながっており、ルールを作るとその場所が開放されます。実際のパスのルールは `gatehouse policy explain` で確認できます。</translation>
    </message>
    <message>
        <source>This cannot be granted.</source>
        <translation>これは許可できません。</translation>
    </message>
    <message>
        <source>Turn the program&apos;s own sandbox off, as with a browser&apos;s --no-sandbox, or run it outside Gatehouse.</source>
        <translation>ブラウザーの --no-sandbox のようにプログラム独自のサンドボックスを無効にするか、Gatehouse の外で実行してください。</translation>
    </message>
    <message>
        <source>Most programs go on without it; to lend one a key, use `gatehouse secret set`.</source>
        <translation>ほとんどのプログラムは、なくても動作します。鍵を貸すには `gatehouse secret set` を使ってください。</translation>
    </message>
    <message>
        <source>Use a tool that needs no such help, such as gdb, strace or gprof, or run it outside Gatehouse.</source>
        <translation>gdb、strace、gprof など、それを必要としないツールを使うか、Gatehouse の外で実行してください。</translation>
    </message>
    <message>
        <source>Most programs go on without it; run one that does not outside Gatehouse.</source>
        <translation>ほとんどのプログラムは、なくても動作します。動作しないものは Gatehouse の外で実行してください。</translation>
    </message>
    <message>
        <source>If it is wanted, the user must do it outside Gatehouse.</source>
        <translation>必要であれば、ユーザーが Gatehouse の外で行ってください。</translation>
    </message>
    <message>
        <source>Run the program outside Gatehouse.</source>
        <translation>プログラムを Gatehouse の外で実行してください。</translation>
    </message>
    <message>
        <source>No rule can allow it.</source>
        <translation>ルールでは許可できません。</translation>
    </message>
    <message>
        <source>The user can read these files outside the sandbox.</source>
        <translation>ユーザーは、これらのファイルをサンドボックスの外で読めます。</translation>
    </message>
    <message>
        <source>The sandbox has a /proc and a /dev of its own; work that needs the real ones must run outside it.</source>
        <translation>サンドボックスには専用の /proc と /dev があります。実物が必要な作業は、外で実行する必要があります。</translation>
    </message>
    <message>
        <source>Log in again inside the sandbox, or have the user copy the file into the workspace.</source>
        <translation>サンドボックス内でログインし直すか、ユーザーがファイルをワークスペースにコピーしてください。</translation>
    </message>
    <message>
        <source>Install into the workspace or the sandbox&apos;s HOME, or have the user install it.</source>
        <translation>ワークスペースかサンドボックスの HOME にインストールするか、ユーザーがインストールしてください。</translation>
    </message>
    <message>
        <source>No rule can allow it until the user restores the session&apos;s network.</source>
        <translation>ユーザーがセッションのネットワークを復旧するまで、ルールでは許可できません。</translation>
    </message>
    <message>
        <source>Connect to the server under the name that TLS asks for.</source>
        <translation>TLS が求める名前でサーバーに接続する必要があります。</translation>
    </message>
    <message>
        <source>No rule can allow it while the host has a secret or an inspect rule.</source>
        <translation>ホストにシークレットか inspect ルールがある間は、ルールでは許可できません。</translation>
    </message>
    <message>
        <source>Send the placeholder only in the secret&apos;s own header.</source>
        <translation>プレースホルダーは、そのシークレット用のヘッダーでのみ送信できます。</translation>
    </message>
    <message>
        <source>No rule can allow a tool that has changed. A person must accept the change when it next asks.</source>
        <translation>変更されたツールは、ルールでは許可できません。次の確認の際に、人が変更を受け入れる必要があります。</translation>
    </message>
    <message>
        <source>The user can start the client with `gatehouse run`, or connect it without --hooks.</source>
        <translation>ユーザーは、クライアントを `gatehouse run` で起動するか、--hooks なしで接続できます。</translation>
    </message>
    <message>
        <source>No rule can allow it, since nothing is sandboxed or staged here: a person is asked each time.</source>
        <translation>ここにはサンドボックスもステージもないため、ルールでは許可できません。毎回、人に確認します。</translation>
    </message>
    <message>
        <source>The agent must be started again.</source>
        <translation>エージェントを起動し直す必要があります。</translation>
    </message>
    <message>
        <source>`gatehouse policy check` shows the mistake.</source>
        <translation>誤りは `gatehouse policy check` で確認できます。</translation>
    </message>
    <message>
        <source>`gatehouse doctor` checks this machine, and says what it lacks.</source>
        <translation>`gatehouse doctor` がこのマシンを点検し、不足しているものを示します。</translation>
    </message>
    <message>
        <source>No setting raises this limit.</source>
        <translation>この上限を引き上げる設定はありません。</translation>
    </message>
    <message>
        <source>No setting raises this tool&apos;s limit.</source>
        <translation>このツールの上限を引き上げる設定はありません。</translation>
    </message>
    <message>
        <source>No rule can allow it, since a guard&apos;s question is put to a person each time. Tell the user what it is for, or do without.</source>
        <translation>ガードの確認は毎回、人に対して行われるため、ルールでは許可できません。エージェントは目的をユーザーに伝えるか、使わずに済ませる必要があります。</translation>
    </message>
    <message>
        <source>The user can issue another token with `gatehouse token`.</source>
        <translation>ユーザーは `gatehouse token` で別のトークンを発行できます。</translation>
    </message>
    <message>
        <source>No rule can allow more than a token or a parent agent has handed over. Whoever started this agent can hand it more.</source>
        <translation>トークンや親エージェントから引き継いだ範囲を超える許可は、ルールではできません。このエージェントの起動元が、範囲を広げられます。</translation>
    </message>
    <message>
        <source>The policy allows this now.</source>
        <translation>現在は、ポリシーで許可されています。</translation>
    </message>
    <message>
        <source>The policy allows more now.</source>
        <translation>現在は、ポリシーの上限が引き上げられています。</translation>
    </message>
    <message>
        <source>The policy allows more: the agent can give a larger timeout_ms.</source>
        <translation>ポリシーの上限には余裕があります。エージェントは、より大きな timeout_ms を指定できます。</translation>
    </message>
    <message>
        <source>Nothing in the user&apos;s policy can allow it: only the administrator can change {setting}.</source>
        <translation>ユーザーのポリシーでは許可できません。{setting} を変更できるのは管理者だけです。</translation>
    </message>
    <message>
        <source>The user must free some space.</source>
        <translation>ユーザーが空き容量を増やす必要があります。</translation>
    </message>
    <message>
        <source>This agent&apos;s own limit is higher now, or was not the one reached. An agent that it works for has its limits too, and so has the machine.</source>
        <translation>このエージェント自身の上限は引き上げ済みか、到達したのは別の上限です。依頼元のエージェントやマシンにも上限があります。</translation>
    </message>
    <message>
        <source>The user can raise the limit in the policy.</source>
        <translation>ユーザーは、ポリシーで上限を引き上げられます。</translation>
    </message>
    <message>
        <source>The user can turn it on in the policy. Each use still asks.</source>
        <translation>ユーザーは、ポリシーで有効にできます。その場合も、使用のたびに確認します。</translation>
    </message>
    <message>
        <source>To allow it, the user must add this tool to the agent&apos;s `tools` in the policy.</source>
        <translation>許可するには、ユーザーがポリシーでエージェントの `tools` にこのツールを追加する必要があります。</translation>
    </message>
    <message>
        <source>No rule can allow run_outside: a person is asked each time. A rule for host.exec allows only a hooked client&apos;s own shell.</source>
        <translation>run_outside はルールでは許可できず、毎回、人に確認します。host.exec のルールが許可するのは、フックされたクライアント自身のシェルだけです。</translation>
    </message>
    <message>
        <source>The policy no longer gives this agent that server.</source>
        <translation>ポリシーは、このエージェントにそのサーバーをもう与えていません。</translation>
    </message>
    <message>
        <source>No rule can name exactly this: a name is too long, or has characters that a policy cannot spell.</source>
        <translation>これを正確に指定できるルールはありません。名前が長すぎるか、ポリシーで表記できない文字が含まれています。</translation>
    </message>
    <message>
        <source>The strictest rule wins, so adding one is not enough.</source>
        <translation>最も厳しいルールが優先されるため、追加するだけでは不十分です。</translation>
    </message>
    <message>
        <source>To allow it, the user must {edits}.</source>
        <translation>許可するには、ユーザーによる{edits}が必要です。</translation>
    </message>
    <message>
        <source>To allow it, the user must {edits}, and add a rule.</source>
        <translation>許可するには、ユーザーによる{edits}と、ルールの追加が必要です。</translation>
    </message>
    <message>
        <source>Take care: files here hold keys or logins.</source>
        <translation>注意: ここにあるファイルには、鍵やログイン情報が含まれています。</translation>
    </message>
    <message>
        <source>This rule would let the agent, in this workspace, {reach} without asking.</source>
        <translation>このルールを追加すると、エージェントはこのワークスペースで、確認なしに{reach}ができます。</translation>
    </message>
    <message>
        <source>This rule would let the server, in this workspace, {reach} without asking.</source>
        <translation>このルールを追加すると、サーバーはこのワークスペースで、確認なしに{reach}ができます。</translation>
    </message>
    <message>
        <source>This rule would let the agent, in this workspace, {reach} each time that a person agrees.</source>
        <translation>このルールを追加すると、エージェントはこのワークスペースで、人がその都度同意すれば{reach}ができます。</translation>
    </message>
    <message>
        <source>This rule would let the server, in this workspace, {reach} each time that a person agrees.</source>
        <translation>このルールを追加すると、サーバーはこのワークスペースで、人がその都度同意すれば{reach}ができます。</translation>
    </message>
    <message>
        <source>What would allow it depends on the policy, which is not at hand.</source>
        <translation>許可する方法はポリシーによって異なりますが、そのポリシーが手元にありません。</translation>
    </message>
    <message>
        <source>What would allow it depends on text that is not in the log.</source>
        <translation>許可する方法は、ログにないテキストによって異なります。</translation>
    </message>
    <message>
        <source>the list of tools</source>
        <translation>ツールの一覧</translation>
    </message>
    <message>
        <source>this server&apos;s table</source>
        <translation>このサーバーのテーブル</translation>
    </message>
    <message>
        <source>{edit}, and {edits}</source>
        <translation>{edit}と、{edits}</translation>
    </message>
    <message>
        <source>narrow or remove rule &quot;{rule}&quot;</source>
        <translation>ルール「{rule}」の絞り込みか削除</translation>
    </message>
    <message>
        <source>set writes = &quot;staged&quot; in {table}</source>
        <translation> {table} での writes = &quot;staged&quot; の設定</translation>
    </message>
    <message>
        <source>set workspace = true in {table}</source>
        <translation> {table} での workspace = true の設定</translation>
    </message>
    <message>
        <source>run exactly this command</source>
        <translation>このとおりのコマンドの実行</translation>
    </message>
    <message>
        <source>run exactly this command with no sandbox</source>
        <translation>このとおりのコマンドのサンドボックスなしでの実行</translation>
    </message>
    <message>
        <source>read this path and all below it</source>
        <translation>このパスとその配下すべての読み取り</translation>
    </message>
    <message>
        <source>read and write this path and all below it</source>
        <translation>このパスとその配下すべての読み書き</translation>
    </message>
    <message>
        <source>apply its changes with no review</source>
        <translation>レビューなしでの変更の適用</translation>
    </message>
    <message>
        <source>connect to this host and port</source>
        <translation>このホストとポートへの接続</translation>
    </message>
    <message>
        <source>open this port</source>
        <translation>このポートの開放</translation>
    </message>
    <message>
        <source>use this secret</source>
        <translation>このシークレットの使用</translation>
    </message>
    <message>
        <source>call this tool with any arguments</source>
        <translation>任意の引数でのこのツールの呼び出し</translation>
    </message>
    <message>
        <source>start this agent</source>
        <translation>このエージェントの起動</translation>
    </message>
    <message>
        <source>A call met the {limit} limit of {holder}.</source>
        <translation>呼び出しが {holder} の上限「{limit}」に達しました。</translation>
    </message>
    <message>
        <source>{sender} has sent all that its limit of {amount} allows.</source>
        <translation>{sender} は、上限の {amount} まで送信しました。</translation>
    </message>
    <message>
        <source>{sender} has sent all that its limit of {amount} allows; try again in {amount2}.</source>
        <translation>{sender} は、上限の {amount} まで送信しました。{amount2} 後に再試行できます。</translation>
    </message>
    <message>
        <source>Try again in {amount}.</source>
        <translation>{amount} 後に再試行できます。</translation>
    </message>
    <message>
        <source>It reached the limit of {count} processes and threads, so some could not start.</source>
        <translation>プロセスとスレッドが上限の {count} 個に達したため、一部を起動できませんでした。</translation>
    </message>
    <message>
        <source>It was ended at its time limit of {amount}.</source>
        <translation>制限時間の {amount} に達したため、終了されました。</translation>
    </message>
    <message>
        <source>It was ended after {count} MiB of output. Send large output to a file.</source>
        <translation>出力が {count} MiB に達したため、終了されました。大きな出力はファイルに書き出してください。</translation>
    </message>
    <message>
        <source>It was ended because the agent&apos;s commands passed their limit of {amount} of memory.</source>
        <translation>エージェントのコマンドがメモリの上限 {amount} を超えたため、終了されました。</translation>
    </message>
    <message>
        <source>It was ended because the agent&apos;s commands together passed their limit of {count} processes and threads.</source>
        <translation>エージェントのコマンド全体で、プロセスとスレッドが上限の {count} 個を超えたため、終了されました。</translation>
    </message>
    <message>
        <source>It was slowed down to the agent&apos;s CPU limit of {amount} core.</source>
        <translation>エージェントの CPU の上限である {amount} コアまで減速されました。</translation>
    </message>
    <message>
        <source>It was slowed down to the agent&apos;s CPU limit of {amount} cores.</source>
        <translation>エージェントの CPU の上限である {amount} コアまで減速されました。</translation>
    </message>
    <message>
        <source>It was slowed down to the agent&apos;s disk I/O limit of {amount}.</source>
        <translation>エージェントのディスク I/O の上限である {amount} まで減速されました。</translation>
    </message>
    <message>
        <source>It was ended, since it could not be slowed down to limits.{limit}.</source>
        <translation>limits.{limit} まで減速できなかったため、終了されました。</translation>
    </message>
    <message>
        <source>It was ended because it was filling the disk, which is nearly full.</source>
        <translation>空きがほとんどないディスクに書き込み続けていたため、終了されました。</translation>
    </message>
    <message>
        <source>It was ended.</source>
        <translation>終了されました。</translation>
    </message>
    <message>
        <source>The agent&apos;s staged files, HOME and temporary files are past their limit of {amount}. Delete some to write more.</source>
        <translation>エージェントのステージされたファイル、HOME、一時ファイルが上限の {amount} を超えています。さらに書き込むには、一部を削除してください。</translation>
    </message>
    <message>
        <source>Until then no file can grow past {amount}.</source>
        <translation>それまでは、どのファイルも {amount} より大きくできません。</translation>
    </message>
    <message>
        <source>The agent reached its limit of calls, {amount}.</source>
        <translation>エージェントが呼び出しの上限 {amount} に達しました。</translation>
    </message>
    <message>
        <source>The agent reached its limit of data sent, {amount}.</source>
        <translation>エージェントが送信データの上限 {amount} に達しました。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s own kernel ran out of memory, and ended a process. The user can give it more with limits.memory in the policy.</source>
        <translation>サンドボックス専用のカーネルでメモリが不足し、プロセスが終了されました。ユーザーはポリシーの limits.memory で増やせます。</translation>
    </message>
    <message>
        <source>This session was refused {count} times within {count2} minutes, the last time by the rule {rule}.</source>
        <translation>このセッションは {count2} 分間に {count} 回拒否されました。最後はルール {rule} によるものです。</translation>
    </message>
    <message>
        <source>This session made the same call {count} times in a row, with the same result.</source>
        <translation>このセッションは同じ呼び出しを {count} 回続けて行い、結果も同じでした。</translation>
    </message>
    <message>
        <source>This session went round the same {count} calls {count2} times, with the same results.</source>
        <translation>このセッションは同じ {count} 件の呼び出しを {count2} 回繰り返し、結果も同じでした。</translation>
    </message>
    <message>
        <source>This session reached {activity} within a minute, where its agent&apos;s busiest minutes have {activity2}.</source>
        <translation>このセッションは 1 分間で {activity}に達しました。このエージェントは、最も多いときでも 1 分間に {activity2}です。</translation>
    </message>
    <message>
        <source>After text aimed at its model came from {name}, this session&apos;s calls stopped looking like its agent&apos;s history (divergence {amount}, where {amount2} is usual), so its network was cut.</source>
        <translation>{name} からモデルを狙ったテキストが届いた後、このセッションの呼び出しがエージェントの履歴と異なるものになったため（乖離度 {amount}、通常は {amount2}）、ネットワークを切断しました。</translation>
    </message>
    <message>
        <source>This agent&apos;s history starts afresh and is not saved: {cause}.</source>
        <translation>このエージェントの履歴は最初からやり直しになり、保存されません: {cause}。</translation>
    </message>
    <message>
        <source>This agent&apos;s history is not saved: {cause}.</source>
        <translation>このエージェントの履歴は保存されません: {cause}。</translation>
    </message>
    <message>
        <source>This agent&apos;s history in {path} was written by a newer Gatehouse, so it is neither used nor changed; upgrade this one.</source>
        <translation>{path} にあるこのエージェントの履歴は新しい Gatehouse が書いたものであるため、使用も変更もしません。Gatehouse を更新してください。</translation>
    </message>
    <message>
        <source>This agent&apos;s history is damaged ({cause}), so it starts afresh; the old file is {path}.</source>
        <translation>このエージェントの履歴は破損しているため（{cause}）、最初からやり直します。以前のファイルは {path} です。</translation>
    </message>
    <message>
        <source>The scanner&apos;s rules are invalid, so the last valid ones are in force: {cause}</source>
        <translation>スキャナーのルールが無効なため、最後に有効だったルールを使用しています: {cause}</translation>
    </message>
    <message>
        <source>This tool has changed since it was pinned. It asks until the change is accepted.</source>
        <translation>このツールは固定された後に変更されました。変更が受け入れられるまで確認を求めます。</translation>
    </message>
    <message>
        <source>This call has opened more watched files than the log takes in an hour. Some are counted, and not named.</source>
        <translation>この呼び出しは、ログが 1 時間に記録できる数を超える監視対象ファイルを開きました。一部は件数のみで、名前は記録されません。</translation>
    </message>
    <message>
        <source>This call has been refused more files than the log takes in an hour. Some are counted, and not named.</source>
        <translation>この呼び出しは、ログが 1 時間に記録できる数を超えるファイルを拒否されました。一部は件数のみで、名前は記録されません。</translation>
    </message>
    <message>
        <source>This log replaces one that was removed. What was left of it is in {path}.</source>
        <translation>このログは、削除されたログに代わるものです。残っていたものは {path} にあります。</translation>
    </message>
    <message>
        <source>This log replaces a damaged one, which `gatehouse recover` moved to {folder}. {cause}</source>
        <translation>このログは、`gatehouse recover` が {folder} に移動した破損ログに代わるものです。{cause}</translation>
    </message>
    <message>
        <source>The log no longer has event {count} as it was forwarded, so it was put back or changed. It is being sent again from the start; `gatehouse verify --checkpoint` says more.</source>
        <translation>ログのイベント {count} が転送時のものと異なるため、ログは巻き戻されたか変更されています。最初から再送しています。詳細は `gatehouse verify --checkpoint` で確認できます。</translation>
    </message>
    <message>
        <source>Nothing is forwarded there for now: {cause}. What it misses is sent once that is mended.</source>
        <translation>現在、そこには何も転送されていません: {cause}。解決すると、未送信の分が送られます。</translation>
    </message>
    <message>
        <source>The broker ended during an undo in {path}, after it had put your files back. {cause}</source>
        <translation>ブローカーは、{path} で元に戻す処理中、ファイルを復元した後に終了しました。{cause}</translation>
    </message>
    <message>
        <source>The broker ended halfway, so the files were put back.</source>
        <translation>ブローカーが途中で終了したため、ファイルは元に戻されました。</translation>
    </message>
    <message>
        <source>the server {server}</source>
        <translation>サーバー {server}</translation>
    </message>
    <message>
        <source>The agent {agent}</source>
        <translation>エージェント {agent}</translation>
    </message>
    <message>
        <source>The server {server}</source>
        <translation>サーバー {server}</translation>
    </message>
    <message>
        <source>{count} calls</source>
        <translation>{count} 件の呼び出し</translation>
    </message>
    <message>
        <source>{count} refusals</source>
        <translation>{count} 件の拒否</translation>
    </message>
    <message>
        <source>{count} new hosts</source>
        <translation>{count} 件の新しいホスト</translation>
    </message>
    <message>
        <source>{amount} of results</source>
        <translation>{amount} の結果</translation>
    </message>
    <message>
        <source>Git runs hooks outside the sandbox when you commit, merge or switch branches.</source>
        <translation>コミット、マージ、ブランチの切り替えの際に、Git はサンドボックスの外でフックを実行します。</translation>
    </message>
    <message>
        <source>Git&apos;s settings can name programs that it runs outside the sandbox, even for git status.</source>
        <translation>Git の設定にはサンドボックスの外で実行されるプログラムを指定でき、git status でも実行されます。</translation>
    </message>
    <message>
        <source>With a HEAD file, git can take a folder for a repository, and run what its settings and hooks name.</source>
        <translation>HEAD ファイルがあると、git はフォルダーをリポジトリと見なし、その設定やフックに書かれたものを実行することがあります。</translation>
    </message>
    <message>
        <source>A program here can take the place of a command that you type.</source>
        <translation>ここにあるプログラムは、入力したコマンドの代わりに実行されることがあります。</translation>
    </message>
    <message>
        <source>Git hooks run what this file names, outside the sandbox, when you commit.</source>
        <translation>コミットの際に、Git のフックがこのファイルに書かれたものをサンドボックスの外で実行します。</translation>
    </message>
    <message>
        <source>It tells git where to fetch submodules from, and where to put them.</source>
        <translation>サブモジュールの取得元と配置先を git に指示するファイルです。</translation>
    </message>
    <message>
        <source>Mercurial and Jujutsu run the hooks and tools that their settings name.</source>
        <translation>Mercurial と Jujutsu は、設定に書かれたフックやツールを実行します。</translation>
    </message>
    <message>
        <source>An editor can run the tasks and tools named here when it opens the folder.</source>
        <translation>エディターがフォルダーを開く際に、ここに書かれたタスクやツールを実行することがあります。</translation>
    </message>
    <message>
        <source>Your editor runs what is here when it starts.</source>
        <translation>エディターは起動時に、ここにあるものを実行します。</translation>
    </message>
    <message>
        <source>A dev container&apos;s settings can run commands on this machine when an editor opens it.</source>
        <translation>開発コンテナーの設定は、エディターで開く際にこのマシン上でコマンドを実行できます。</translation>
    </message>
    <message>
        <source>direnv runs this in your shell when you enter the folder.</source>
        <translation>フォルダーに入ると、direnv がこれをシェルで実行します。</translation>
    </message>
    <message>
        <source>mise can run hooks and set variables from this when you enter the folder.</source>
        <translation>フォルダーに入ると、mise がこれに従ってフックを実行し、変数を設定することがあります。</translation>
    </message>
    <message>
        <source>An agent&apos;s settings can start hooks and servers outside the sandbox, and loosen what it may do.</source>
        <translation>エージェントの設定は、サンドボックスの外でフックやサーバーを起動したり、制限を緩めたりできます。</translation>
    </message>
    <message>
        <source>Your shell runs this when it starts or ends.</source>
        <translation>シェルは起動時または終了時にこれを実行します。</translation>
    </message>
    <message>
        <source>Your desktop runs what is named here when you log in or open a program.</source>
        <translation>ログイン時やプログラムを開く際に、デスクトップがここに書かれたものを実行します。</translation>
    </message>
    <message>
        <source>ssh runs the commands named here, and lets in the keys that are listed.</source>
        <translation>ssh はここに書かれたコマンドを実行し、記載された鍵でのログインを認めます。</translation>
    </message>
    <message>
        <source>A link here could redirect a place that runs code.</source>
        <translation>ここにリンクがあると、コードが実行される場所をすり替えられるおそれがあります。</translation>
    </message>
    <message>
        <source>A link at such a place leads through it.</source>
        <translation>そのような場所にあるリンクが、ここを経由しています。</translation>
    </message>
    <message>
        <source>Through a link, this is also {path}. {sentence}</source>
        <translation>リンクにより、これは {path} でもあります。{sentence}</translation>
    </message>
    <message>
        <source>It would part a repository&apos;s files from its .git, which Gatehouse never moves. Move the folder yourself.</source>
        <translation>リポジトリのファイルが .git から切り離されてしまいます。Gatehouse は .git を移動しないため、フォルダーはご自身で移動してください。</translation>
    </message>
    <message>
        <source>Git ignores that file.</source>
        <translation>そのファイルは Git の無視対象です。</translation>
    </message>
    <message>
        <source>No working file has what they put there, so only their own diff shows it.</source>
        <translation>その内容はどの作業ファイルにもないため、コミット自体の差分でしか確認できません。</translation>
    </message>
    <message>
        <source>You deleted it, and the agent changed it.</source>
        <translation>あなたが削除し、エージェントが変更しました。</translation>
    </message>
    <message>
        <source>You changed it, and the agent deleted it.</source>
        <translation>あなたが変更し、エージェントが削除しました。</translation>
    </message>
    <message>
        <source>You and the agent each made a different one.</source>
        <translation>あなたとエージェントが、それぞれ異なるものを作成しました。</translation>
    </message>
    <message>
        <source>You and the agent both changed it.</source>
        <translation>あなたとエージェントの両方が変更しました。</translation>
    </message>
    <message>
        <source>Gatehouse cannot read the real file.</source>
        <translation>Gatehouse は実際のファイルを読み取れません。</translation>
    </message>
    <message>
        <source>A socket, pipe or device has this name.</source>
        <translation>同じ名前のソケット、パイプ、またはデバイスがあります。</translation>
    </message>
    <message>
        <source>You and the agent both changed its mode.</source>
        <translation>あなたとエージェントの両方がモードを変更しました。</translation>
    </message>
    <message>
        <source>You changed it, and the agent wrote it without seeing that.</source>
        <translation>あなたが変更し、エージェントはそれを見ずに書き込みました。</translation>
    </message>
    <message>
        <source>You and the agent both changed it, and the changes do not merge.</source>
        <translation>あなたとエージェントの両方が変更しており、変更をマージできません。</translation>
    </message>
    <message>
        <source>Your {path} is not a folder.</source>
        <translation>あなたの {path} はフォルダーではありません。</translation>
    </message>
    <message>
        <source>The folder that it replaces holds files that the agent did not delete.</source>
        <translation>置き換えられるフォルダーに、エージェントが削除していないファイルがあります。</translation>
    </message>
    <message>
        <source>They hold {path}. {text}</source>
        <translation>{path} が含まれています。{text}</translation>
    </message>
    <message>
        <source>A commit changes {path}. {text}</source>
        <translation>コミットが {path} を変更します。{text}</translation>
    </message>
    <message>
        <source>They change {path}, which is outside the workspace.</source>
        <translation>ワークスペースの外にある {path} を変更します。</translation>
    </message>
    <message>
        <source>They are in a submodule that the agent added or fetched. Its files arrive without their history.</source>
        <translation>エージェントが追加または取得したサブモジュール内のコミットです。ファイルは履歴なしで反映されます。</translation>
    </message>
    <message>
        <source>They are in a repository that the agent made inside yours. Its files arrive without their history.</source>
        <translation>エージェントがあなたのリポジトリ内に作ったリポジトリのコミットです。ファイルは履歴なしで反映されます。</translation>
    </message>
    <message>
        <source>{path} is in the way of the agent&apos;s new repository. Remove it first.</source>
        <translation>{path} がエージェントの新しいリポジトリの妨げになっています。先に削除してください。</translation>
    </message>
    <message>
        <source>They cannot be read: {cause}. The files can be applied without them.</source>
        <translation>コミットを読み取れません: {cause}。ファイルはコミットなしで適用できます。</translation>
    </message>
    <message>
        <source>They are refused: {cause}.</source>
        <translation>コミットは拒否されました: {cause}。</translation>
    </message>
    <message>
        <source>{path} was merged with your own changes.</source>
        <translation>{path} は、あなたの変更とマージされました。</translation>
    </message>
    <message>
        <source>{path} has changed since, and was left as it is.</source>
        <translation>{path} はその後変更されたため、そのままにしました。</translation>
    </message>
    <message>
        <source>{path} has changed since, and was left as it is. What it was before is at {path2}.</source>
        <translation>{path} はその後変更されたため、そのままにしました。以前の内容は {path2} にあります。</translation>
    </message>
    <message>
        <source>Two versions of {path} were written at once. The other is {path2}.</source>
        <translation>{path} に 2 つのバージョンが同時に書き込まれました。もう一方は {path2} です。</translation>
    </message>
    <message>
        <source>A new git repository was made in {path}.</source>
        <translation>{path} に新しい git リポジトリを作成しました。</translation>
    </message>
    <message>
        <source>The new git repository in {path} was removed.</source>
        <translation>{path} の新しい git リポジトリを削除しました。</translation>
    </message>
    <message>
        <source>The branch {branch} moved forward by {commits}.</source>
        <translation>ブランチ {branch} が {commits}分進みました。</translation>
    </message>
    <message>
        <source>The new branch {branch} has {commits}.</source>
        <translation>新しいブランチ {branch} には {commits}があります。</translation>
    </message>
    <message>
        <source>{commits} landed on the branch {branch}, because {detour}.</source>
        <translation>{commits}をブランチ {branch} に反映しました。理由: {detour}。</translation>
    </message>
    <message>
        <source>The branch {branch} was removed.</source>
        <translation>ブランチ {branch} を削除しました。</translation>
    </message>
    <message>
        <source>The branch {branch} moved back.</source>
        <translation>ブランチ {branch} を元の位置に戻しました。</translation>
    </message>
    <message>
        <source>Your index keeps what you staged for {paths}, which the commits change too.</source>
        <translation>{paths} はコミットでも変更されますが、インデックスにはあなたが追加した内容が残っています。</translation>
    </message>
    <message>
        <source>What is committed for {paths} differs from the working file; `git diff` shows how.</source>
        <translation>{paths} のコミット内容は作業ファイルと異なります。違いは `git diff` で確認できます。</translation>
    </message>
    <message>
        <source>These could run code outside the sandbox, and stay staged until they are named: {paths}</source>
        <translation>次のものはサンドボックスの外でコードを実行する可能性があるため、個別に選ぶまでステージに残ります: {paths}</translation>
    </message>
    <message>
        <source>The commits on {value} stay staged. {cause}</source>
        <translation>{value} のコミットはステージに残ります。{cause}</translation>
    </message>
    <message>
        <source>The agent&apos;s commits cannot be read, and stay staged: {cause}</source>
        <translation>エージェントのコミットは読み取れないため、ステージに残ります: {cause}</translation>
    </message>
    <message>
        <source>The stage could not be brought up to date: {cause}</source>
        <translation>ステージを最新の状態にできませんでした: {cause}</translation>
    </message>
    <message>
        <source>{count} commit</source>
        <translation>{count} 件のコミット</translation>
    </message>
    <message>
        <source>{count} commits</source>
        <translation>{count} 件のコミット</translation>
    </message>
    <message>
        <source>your {branch} has commits that the agent&apos;s lacks</source>
        <translation>あなたの {branch} に、エージェント側にないコミットがあります</translation>
    </message>
    <message>
        <source>they build on commits that you took off {branch}</source>
        <translation>あなたが {branch} から取り除いたコミットを基にしています</translation>
    </message>
    <message>
        <source>other commits land there</source>
        <translation>そこには別のコミットが反映されます</translation>
    </message>
    <message>
        <source>you deleted {branch}</source>
        <translation>あなたが {branch} を削除しました</translation>
    </message>
    <message>
        <source>that name cannot be used here</source>
        <translation>その名前はここでは使えません</translation>
    </message>
    <message>
        <source>the agent stashed uncommitted work of yours; `git stash apply` with that branch brings it back</source>
        <translation>エージェントがあなたの未コミットの作業を stash しました。そのブランチを指定した `git stash apply` で戻せます</translation>
    </message>
    <message>
        <source>they were made on no branch</source>
        <translation>どのブランチにも属さずに作成されました</translation>
    </message>
    <message>
        <source>{branch} is checked out in {path}</source>
        <translation>{branch} は {path} でチェックアウトされています</translation>
    </message>
    <message>
        <source>you are in the middle of a merge, a rebase or the like</source>
        <translation>マージやリベースなどの途中です</translation>
    </message>
    <message>
        <source>the checked-out branch cannot move: {cause}</source>
        <translation>チェックアウト中のブランチを動かせません: {cause}</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} allows {action}.</source>
        <translation>{policy}のルール「{rule}」は、{action}を許可しています。</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} requires a person&apos;s consent for {action}.</source>
        <translation>{policy}のルール「{rule}」は、{action}に人の同意を求めています。</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} denies {action}.</source>
        <translation>{policy}のルール「{rule}」は、{action}を拒否しています。</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} denies {action}: {words}</source>
        <translation>{policy}のルール「{rule}」は、{action}を拒否しています:「{words}」</translation>
    </message>
    <message>
        <source>{unmatched} matches, and in that case {policy} allows {action}.</source>
        <translation>{unmatched}にも一致せず、その場合、{policy}は{action}を許可します。</translation>
    </message>
    <message>
        <source>{unmatched} matches, and in that case {policy} requires a person&apos;s consent for {action}.</source>
        <translation>{unmatched}にも一致せず、その場合、{policy}は{action}に人の同意を求めます。</translation>
    </message>
    <message>
        <source>{unmatched} matches, and in that case {policy} denies {action}.</source>
        <translation>{unmatched}にも一致せず、その場合、{policy}は{action}を拒否します。</translation>
    </message>
    <message>
        <source>No rule covers {action}, so a person must decide.</source>
        <translation>{action}に該当するルールがないため、人の判断が必要です。</translation>
    </message>
    <message>
        <source>No rule covers {action} outside the workspace, so a person must decide.</source>
        <translation>ワークスペース外での{action}に該当するルールがないため、人の判断が必要です。</translation>
    </message>
    <message>
        <source>Commands may run inside the sandbox without asking.</source>
        <translation>サンドボックス内のコマンドは、確認なしで実行できます。</translation>
    </message>
    <message>
        <source>This agent may use this tool.</source>
        <translation>このエージェントは、このツールを使用できます。</translation>
    </message>
    <message>
        <source>This tool is not among those that {policy} lists for this agent.</source>
        <translation>このツールは、{policy}でこのエージェント用に指定されていません。</translation>
    </message>
    <message>
        <source>This secret is not among those that the administrator&apos;s policy lists for this agent.</source>
        <translation>このシークレットは、管理者のポリシーでこのエージェント用に指定されていません。</translation>
    </message>
    <message>
        <source>This is the key that {agent} sends to its model.</source>
        <translation>これは {agent} がモデルに送るキーです。</translation>
    </message>
    <message>
        <source>This host serves the model or the login of {agent}.</source>
        <translation>このホストは {agent} のモデルまたはログインを提供しています。</translation>
    </message>
    <message>
        <source>What only reads from a server needs no consent.</source>
        <translation>サーバーから読み取るだけの操作に同意は不要です。</translation>
    </message>
    <message>
        <source>{overreach}, and no rule or answer can add to those.</source>
        <translation>{overreach}。この範囲は、ルールや回答では広げられません。</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>該当するものはありません。</translation>
    </message>
    <message>
        <source>They are: {paths}.</source>
        <translation>対象は {paths} です。</translation>
    </message>
    <message>
        <source>That holds for the agent that started this one, and so for it.</source>
        <translation>これは起動元のエージェントに適用されるため、このエージェントにも適用されます。</translation>
    </message>
    <message>
        <source>This is the host of the server&apos;s own URL.</source>
        <translation>これはサーバー自身の URL のホストです。</translation>
    </message>
    <message>
        <source>The server&apos;s table in the policy lists this secret.</source>
        <translation>このシークレットは、ポリシーのサーバーのテーブルに記載されています。</translation>
    </message>
    <message>
        <source>A server has only the files that it is given; its &quot;read&quot; list would give it this path.</source>
        <translation>サーバーが使えるのは与えられたファイルだけです。このパスは、サーバーの &quot;read&quot; リストで与えられます。</translation>
    </message>
    <message>
        <source>A server has only the files that it is given; an fs.write rule that names it as &quot;server&quot; would give it this path.</source>
        <translation>サーバーが使えるのは与えられたファイルだけです。このパスは、&quot;server&quot; にそのサーバーを指定した fs.write ルールで与えられます。</translation>
    </message>
    <message>
        <source>A server has the workspace and its git folders only if its table says workspace = true.</source>
        <translation>サーバーがワークスペースとその git フォルダーを使えるのは、テーブルに workspace = true がある場合だけです。</translation>
    </message>
    <message>
        <source>An approved name may lead to any public address.</source>
        <translation>承認された名前の接続先は、どのパブリックアドレスでもかまいません。</translation>
    </message>
    <message>
        <source>The name leads to this machine or a private network, and no rule names that address, so a person must decide.</source>
        <translation>この名前の接続先はこのマシンかプライベートネットワークで、そのアドレスを指定したルールがないため、人の判断が必要です。</translation>
    </message>
    <message>
        <source>With writes = &quot;{value}&quot;, writes reach the workspace without consent.</source>
        <translation>writes = &quot;{value}&quot; では、書き込みは同意なしでワークスペースに反映されます。</translation>
    </message>
    <message>
        <source>The workspace and its git folders may be read without asking.</source>
        <translation>ワークスペースとその git フォルダーは、確認なしで読み取れます。</translation>
    </message>
    <message>
        <source>Writes to the workspace and its git folders are staged, so they need no consent.</source>
        <translation>ワークスペースとその git フォルダーへの書き込みはステージされるため、同意は不要です。</translation>
    </message>
    <message>
        <source>System folders and toolchains may be read without asking.</source>
        <translation>システムフォルダーとツールチェーンは、確認なしで読み取れます。</translation>
    </message>
    <message>
        <source>System folders and toolchains are read-only in every sandbox.</source>
        <translation>システムフォルダーとツールチェーンは、どのサンドボックスでも読み取り専用です。</translation>
    </message>
    <message>
        <source>The policy&apos;s &quot;read&quot; list includes this path.</source>
        <translation>このパスは、ポリシーの &quot;read&quot; リストに含まれています。</translation>
    </message>
    <message>
        <source>This path is among Gatehouse&apos;s own files, which no rule or answer opens to an agent.</source>
        <translation>このパスは Gatehouse 自身のファイルで、どのルールや回答でもエージェントには開放されません。</translation>
    </message>
    <message>
        <source>/proc, /sys, /dev and /run lead to the desktop&apos;s processes, devices and sockets, so no rule or answer opens them, or / as a whole.</source>
        <translation>/proc、/sys、/dev、/run はデスクトップのプロセス、デバイス、ソケットに通じるため、これらや / 全体は、どのルールや回答でも開放されません。</translation>
    </message>
    <message>
        <source>This path is in a credential store, which opens only to an {value} rule that names it without wildcards.</source>
        <translation>このパスは認証情報の保管場所にあり、ワイルドカードなしで指定した {value} ルールでのみ開放されます。</translation>
    </message>
    <message>
        <source>This path is in an agent client&apos;s real folder, with its login and history. A wrapped client or a server has a folder of its own.</source>
        <translation>このパスは、ログイン情報と履歴を含む、エージェントクライアントの実際のフォルダーにあります。ラップされたクライアントやサーバーには専用のフォルダーがあります。</translation>
    </message>
    <message>
        <source>The policy sets writes = &quot;none&quot;, so this agent may not change files.</source>
        <translation>ポリシーが writes = &quot;none&quot; のため、このエージェントはファイルを変更できません。</translation>
    </message>
    <message>
        <source>Only an absolute path without &quot;.&quot; or &quot;..&quot; can be decided.</source>
        <translation>判断できるのは、&quot;.&quot; や &quot;..&quot; を含まない絶対パスだけです。</translation>
    </message>
    <message>
        <source>the user&apos;s policy</source>
        <translation>ユーザーのポリシー</translation>
    </message>
    <message>
        <source>the administrator&apos;s policy</source>
        <translation>管理者のポリシー</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>どのルール</translation>
    </message>
    <message>
        <source>None of the administrator&apos;s rules</source>
        <translation>管理者のどのルール</translation>
    </message>
    <message>
        <source>running this command</source>
        <translation>このコマンドの実行</translation>
    </message>
    <message>
        <source>running this command outside the sandbox</source>
        <translation>サンドボックス外でのこのコマンドの実行</translation>
    </message>
    <message>
        <source>reading this path</source>
        <translation>このパスの読み取り</translation>
    </message>
    <message>
        <source>writing to this path</source>
        <translation>このパスへの書き込み</translation>
    </message>
    <message>
        <source>applying staged changes</source>
        <translation>ステージされた変更の適用</translation>
    </message>
    <message>
        <source>connecting to this host</source>
        <translation>このホストへの接続</translation>
    </message>
    <message>
        <source>opening this port</source>
        <translation>このポートの開放</translation>
    </message>
    <message>
        <source>using this secret</source>
        <translation>このシークレットの使用</translation>
    </message>
    <message>
        <source>calling this tool</source>
        <translation>このツールの呼び出し</translation>
    </message>
    <message>
        <source>starting this agent</source>
        <translation>このエージェントの起動</translation>
    </message>
    <message>
        <source>This tool is not among the tools {giver}</source>
        <translation>このツールは、{giver}ツールに含まれていません</translation>
    </message>
    <message>
        <source>This path is not among the paths {giver}</source>
        <translation>このパスは、{giver}パスに含まれていません</translation>
    </message>
    <message>
        <source>This host is not among the hosts {giver}</source>
        <translation>このホストは、{giver}ホストに含まれていません</translation>
    </message>
    <message>
        <source>An open port would reach beyond the hosts {giver}</source>
        <translation>ポートを開くと、{giver}ホストの範囲を超えます</translation>
    </message>
    <message>
        <source>A command outside the sandbox could not be kept to the paths {giver}</source>
        <translation>サンドボックス外のコマンドは、{giver}パスに制限できません</translation>
    </message>
    <message>
        <source>A command outside the sandbox could not be kept to the hosts {giver}</source>
        <translation>サンドボックス外のコマンドは、{giver}ホストに制限できません</translation>
    </message>
    <message>
        <source>Only the user can apply the staged changes, since they may lie beyond the paths {giver}</source>
        <translation>ステージされた変更は{giver}パスの範囲外にある可能性があるため、適用できるのはユーザーだけです</translation>
    </message>
    <message>
        <source>that &quot;{name}&quot; handed on</source>
        <translation>「{name}」から引き継いだ</translation>
    </message>
    <message>
        <source>of token {token}</source>
        <translation>トークン {token} の</translation>
    </message>
    <message>
        <source>The user denied this.</source>
        <translation>ユーザーが拒否しました。</translation>
    </message>
    <message>
        <source>The user allowed this.</source>
        <translation>ユーザーが許可しました。</translation>
    </message>
    <message>
        <source>The user allowed this for one call.</source>
        <translation>ユーザーが 1 回の呼び出しに限り許可しました。</translation>
    </message>
    <message>
        <source>The user denied this earlier, and had the answer remembered.</source>
        <translation>ユーザーが以前に拒否し、その回答を記憶させました。</translation>
    </message>
    <message>
        <source>The user allowed this earlier, and had the answer remembered.</source>
        <translation>ユーザーが以前に許可し、その回答を記憶させました。</translation>
    </message>
    <message>
        <source>This needs the user&apos;s approval, and no answer came in time.</source>
        <translation>ユーザーの承認が必要ですが、時間内に回答がありませんでした。</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and no answer came in time.</source>
        <translation>人の承認が必要ですが、時間内に回答がありませんでした。</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and did not wait for the answer.</source>
        <translation>人の承認が必要ですが、回答を待たずに終了しました。</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and a remembered answer says no.</source>
        <translation>人の承認が必要ですが、記憶済みの回答により拒否されました。</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and the person said no.</source>
        <translation>人の承認が必要ですが、拒否されました。</translation>
    </message>
    <message>
        <source>The user must allow that, and the command ended first. Have it wait for the server&apos;s reply.</source>
        <translation>ユーザーの許可が必要ですが、その前にコマンドが終了しました。コマンドはサーバーの応答を待つ必要があります。</translation>
    </message>
    <message>
        <source>This tool has changed since it was first seen, so a person must decide.</source>
        <translation>このツールは最初に確認されたときから変更されているため、人の判断が必要です。</translation>
    </message>
    <message>
        <source>The server changed this tool while the call waited, so it did not run. List the tools, and call it again.</source>
        <translation>呼び出しの待機中にサーバーがこのツールを変更したため、実行されませんでした。エージェントはツールの一覧を取得して、呼び出し直す必要があります。</translation>
    </message>
    <message>
        <source>The user stopped this session.</source>
        <translation>ユーザーがこのセッションを停止しました。</translation>
    </message>
    <message>
        <source>This session has ended.</source>
        <translation>このセッションは終了しました。</translation>
    </message>
    <message>
        <source>The user has cut this session&apos;s network.</source>
        <translation>ユーザーがこのセッションのネットワークを切断しました。</translation>
    </message>
    <message>
        <source>A guard ({value}) has cut this session&apos;s network. {text} A person can restore it with `gatehouse sessions restore`.</source>
        <translation>ガード（{value}）がこのセッションのネットワークを切断しました。{text}`gatehouse sessions restore` で復旧できます。</translation>
    </message>
    <message>
        <source>It leads to {address}.</source>
        <translation>接続先は {address} です。</translation>
    </message>
    <message>
        <source>{target} redirects to &quot;{url}&quot;, which is not followed: {cause}.</source>
        <translation>{target} は「{url}」にリダイレクトしますが、たどりません: {cause}。</translation>
    </message>
    <message>
        <source>Port {count} may not be opened.</source>
        <translation>ポート {count} を開くことは許可されていません。</translation>
    </message>
    <message>
        <source>A session may have {count} calls, of {count2} MiB in all, under way at once. Wait for some to finish.</source>
        <translation>1 つのセッションが同時に実行できる呼び出しは {count} 件、合計 {count2} MiB までです。いくつかが終わるまで待つ必要があります。</translation>
    </message>
    <message>
        <source>This agent already has {count} requests waiting. Try again when they are answered.</source>
        <translation>このエージェントには、すでに {count} 件の待機中のリクエストがあります。回答後に再試行できます。</translation>
    </message>
    <message>
        <source>{count} commands run in the background already. End one with stop_process.</source>
        <translation>すでに {count} 個のコマンドがバックグラウンドで実行中です。stop_process で終了できます。</translation>
    </message>
    <message>
        <source>No call can run until the user mends the policy: {cause}</source>
        <translation>ユーザーがポリシーを修正するまで、呼び出しは実行できません: {cause}</translation>
    </message>
    <message>
        <source>No sandbox can be built: {cause}</source>
        <translation>サンドボックスを構築できません: {cause}</translation>
    </message>
    <message>
        <source>The user&apos;s policy does not turn this tool on.</source>
        <translation>ユーザーのポリシーで、このツールは有効になっていません。</translation>
    </message>
    <message>
        <source>The user&apos;s policy no longer turns this tool on.</source>
        <translation>ユーザーのポリシーで、このツールは有効ではなくなりました。</translation>
    </message>
    <message>
        <source>No rule can allow a command outside the sandbox.</source>
        <translation>サンドボックス外のコマンドは、ルールでは許可できません。</translation>
    </message>
    <message>
        <source>This session has no real workspace to run in. The user must start it in a project&apos;s folder.</source>
        <translation>このセッションには実際のワークスペースがありません。ユーザーがプロジェクトのフォルダーで開始する必要があります。</translation>
    </message>
    <message>
        <source>It concerns only what is the session&apos;s own.</source>
        <translation>セッション自身のものだけが対象です。</translation>
    </message>
    <message>
        <source>The policy allows this path, but the command&apos;s sandbox was built without it.</source>
        <translation>ポリシーはこのパスを許可していますが、コマンドのサンドボックスはこのパスなしで構築されました。</translation>
    </message>
    <message>
        <source>This is a folder; list_directory shows what is in it.</source>
        <translation>これはフォルダーです。中身は list_directory で確認できます。</translation>
    </message>
    <message>
        <source>Only files and folders can be opened to a sandbox, not sockets, pipes or devices.</source>
        <translation>サンドボックスに開放できるのはファイルとフォルダーだけで、ソケット、パイプ、デバイスは開放できません。</translation>
    </message>
    <message>
        <source>There is nothing at this path to open. The sandbox has a /tmp of its own; in the user&apos;s, ask for one file or folder.</source>
        <translation>このパスには開放できるものがありません。サンドボックスには専用の /tmp があります。ユーザーの /tmp については、個別のファイルかフォルダーを要求する必要があります。</translation>
    </message>
    <message>
        <source>This agent has no such secret. The user can store one with `gatehouse secret set`, and list it under `secrets` in the policy.</source>
        <translation>このエージェントには、そのシークレットがありません。ユーザーは `gatehouse secret set` で保存し、ポリシーの `secrets` に記載できます。</translation>
    </message>
    <message>
        <source>{tool} is never handed to another agent.</source>
        <translation>{tool} は、ほかのエージェントには引き継がれません。</translation>
    </message>
    <message>
        <source>The policy gives no agent of that name a `command`. Those that can be started are: {names}.</source>
        <translation>ポリシーには、`command` を持つその名前のエージェントがありません。起動できるのは {names} です。</translation>
    </message>
    <message>
        <source>Spawned agents may be nested {count} deep, and this one is at that depth. Do the task here.</source>
        <translation>エージェントの起動は {count} 階層までで、このエージェントはその深さにあります。タスクは自身で行う必要があります。</translation>
    </message>
    <message>
        <source>One session and those below it may spawn {count} agents in all, and have done so. Do the task here.</source>
        <translation>1 つのセッションとその配下が起動できるエージェントは合計 {count} 個までで、すでに達しています。タスクは自身で行う必要があります。</translation>
    </message>
    <message>
        <source>{count} spawned agents run below one session already. Wait for one to finish.</source>
        <translation>1 つのセッションの配下で、すでに {count} 個のエージェントが実行中です。いずれかが終わるまで待つ必要があります。</translation>
    </message>
    <message>
        <source>The user has revoked token {token}.</source>
        <translation>ユーザーがトークン {token} を取り消しました。</translation>
    </message>
    <message>
        <source>Token {token} has expired.</source>
        <translation>トークン {token} は期限切れです。</translation>
    </message>
    <message>
        <source>This counts as {tool}.</source>
        <translation>これは {tool} として扱われます。</translation>
    </message>
    <message>
        <source>The policy requires a token of the agent &quot;{name}&quot;, and this session showed none. Start it with --token-file.</source>
        <translation>ポリシーはエージェント「{name}」にトークンを求めていますが、このセッションは提示しませんでした。--token-file を付けて開始してください。</translation>
    </message>
    <message>
        <source>The policy gives this agent isolation = &quot;{value}&quot;, and a hooked client runs its own tools with no sandbox at all.</source>
        <translation>ポリシーはこのエージェントに isolation = &quot;{value}&quot; を指定していますが、フックされたクライアントは自身のツールをサンドボックスなしで実行します。</translation>
    </message>
    <message>
        <source>System folders and toolchains may not be changed.</source>
        <translation>システムフォルダーとツールチェーンは変更できません。</translation>
    </message>
    <message>
        <source>This file can run code unasked, and no review follows, so a person must decide.</source>
        <translation>このファイルは確認なしにコードを実行でき、後のレビューもないため、人の判断が必要です。</translation>
    </message>
    <message>
        <source>The search would read what the policy holds back, so a person must decide.</source>
        <translation>この検索はポリシーが制限しているものを読むため、人の判断が必要です。</translation>
    </message>
    <message>
        <source>The workspace may be changed without asking. The client writes the real file at once.</source>
        <translation>ワークスペースは確認なしで変更できます。クライアントは実際のファイルにすぐ書き込みます。</translation>
    </message>
    <message>
        <source>Nothing was decided: the client reported this call after it had run.</source>
        <translation>判断は行われていません。クライアントはこの呼び出しを実行後に報告しました。</translation>
    </message>
    <message>
        <source>This tool touches only the client&apos;s own conversation.</source>
        <translation>このツールが扱うのは、クライアント自身の会話だけです。</translation>
    </message>
    <message>
        <source>The sandbox and its gate decide what this tool can reach.</source>
        <translation>このツールが到達できる範囲は、サンドボックスとそのゲートが決めます。</translation>
    </message>
    <message>
        <source>{sentence} {text}</source>
        <translation>{sentence} {text}</translation>
    </message>
    <message>
        <source>This contains text from {source}.</source>
        <translation>{source}のテキストが含まれています。</translation>
    </message>
    <message>
        <source>It is URL-encoded.</source>
        <translation>URL エンコードされています。</translation>
    </message>
    <message>
        <source>It is encoded as hex.</source>
        <translation>16 進数でエンコードされています。</translation>
    </message>
    <message>
        <source>It is encoded as base64.</source>
        <translation>Base64 でエンコードされています。</translation>
    </message>
    <message>
        <source>Other private sources in it: {count}.</source>
        <translation>ほかに {count} 件の非公開の情報源が含まれています。</translation>
    </message>
    <message>
        <source>This contains text from {source}, so a person must decide.</source>
        <translation>{source}のテキストが含まれているため、人の判断が必要です。</translation>
    </message>
    <message>
        <source>Text from {source}, was about to go to {destination}.</source>
        <translation>{source}のテキストが {destination} に送られようとしていました。</translation>
    </message>
    <message>
        <source>{blindness}, so a person must decide.</source>
        <translation>{blindness}。そのため、人の判断が必要です。</translation>
    </message>
    <message>
        <source>{blindness}. This session was given instructions aimed at its model by {tool}, and has private data from {source}.</source>
        <translation>{blindness}。このセッションは {tool} からモデルを狙った指示を受け取っており、{source}の非公開データを持っています。</translation>
    </message>
    <message>
        <source>{blindness}. This session was given instructions aimed at its model by {name} in call {call}, and has private data from {source}.</source>
        <translation>{blindness}。このセッションは呼び出し {call} で {name} からモデルを狙った指示を受け取っており、{source}の非公開データを持っています。</translation>
    </message>
    <message>
        <source>{blindness}, and the session, exposed by {name}, has private data from {source}.</source>
        <translation>{blindness}。このセッションは {name} の指示にさらされており、{source}の非公開データを持っています。</translation>
    </message>
    <message>
        <source>This contains {finding}: &quot;{excerpt}&quot;.</source>
        <translation>{finding}が含まれています:「{excerpt}」</translation>
    </message>
    <message>
        <source>The arguments contain {finding}, so a person must decide.</source>
        <translation>引数に{finding}が含まれているため、人の判断が必要です。</translation>
    </message>
    <message>
        <source>The description of {tool} contains {finding}.</source>
        <translation>{tool} の説明に{finding}が含まれています。</translation>
    </message>
    <message>
        <source>The text from {name} contains {finding}.</source>
        <translation>{name} のテキストに{finding}が含まれています。</translation>
    </message>
    <message>
        <source>The agent&apos;s call to {name} contains {finding}.</source>
        <translation>エージェントから {name} への呼び出しに{finding}が含まれています。</translation>
    </message>
    <message>
        <source>The guard model judges this call {judgement}.</source>
        <translation>ガードモデルは、この呼び出しを{judgement}と判定しました。</translation>
    </message>
    <message>
        <source>The guard model could not judge this call: {failure}.</source>
        <translation>ガードモデルは、この呼び出しを判定できませんでした: {failure}。</translation>
    </message>
    <message>
        <source>This session read text aimed at its model, so a person must decide about real files.</source>
        <translation>このセッションはモデルを狙ったテキストを読んだため、実際のファイルについては人の判断が必要です。</translation>
    </message>
    <message>
        <source>This session read instructions aimed at the model in {place}. Check that this is what you asked for.</source>
        <translation>このセッションは、{place}でモデルを狙った指示を読みました。これがご自身の依頼した内容かどうか確認してください。</translation>
    </message>
    <message>
        <source>After a yes, your rules alone decide its next writes and commands.</source>
        <translation>許可すると、以降の書き込みとコマンドはルールだけで判断されます。</translation>
    </message>
    <message>
        <source>Some of the changes staged here are by a session that read instructions aimed at the model in {place}.</source>
        <translation>ここにステージされた変更の一部は、{place}でモデルを狙った指示を読んだセッションによるものです。</translation>
    </message>
    <message>
        <source>Gatehouse cannot tell whether an exposed session made these changes: {cause}.</source>
        <translation>これらの変更が、不正な指示にさらされたセッションによるものかどうか、Gatehouse には判断できません: {cause}。</translation>
    </message>
    <message>
        <source>{host} leads to {address}, which is this computer.</source>
        <translation>{host} の接続先は {address} で、これはこのコンピューターです。</translation>
    </message>
    <message>
        <source>{host} leads to {address}, which is on this computer or its local network.</source>
        <translation>{host} の接続先は {address} で、これはこのコンピューターかそのローカルネットワーク上にあります。</translation>
    </message>
    <message>
        <source>This is neither an SSH login nor a signature by ssh-keygen or git.</source>
        <translation>これは SSH ログインでも、ssh-keygen や git による署名でもありません。</translation>
    </message>
    <message>
        <source>A change here can turn off the hook through which Gatehouse sees this agent&apos;s tools.</source>
        <translation>ここを変更すると、Gatehouse がこのエージェントのツールを把握するためのフックが無効になるおそれがあります。</translation>
    </message>
    <message>
        <source>The search may read {path}, which the policy does not let this agent read unasked.</source>
        <translation>この検索は {path} を読む可能性があります。ポリシーは、このエージェントが確認なしに読むことを認めていません。</translation>
    </message>
    <message>
        <source>The search may read files that the policy holds back: {cause}</source>
        <translation>この検索は、ポリシーが制限しているファイルを読む可能性があります: {cause}</translation>
    </message>
    <message>
        <source>{staged} is not yet in the real files, so this command does not see it.</source>
        <translation>{staged}がまだ実際のファイルに反映されていないため、このコマンドからは見えません。</translation>
    </message>
    <message>
        <source>{staged} are not yet in the real files, so this command does not see them.</source>
        <translation>{staged}がまだ実際のファイルに反映されていないため、このコマンドからは見えません。</translation>
    </message>
    <message>
        <source>Some staged changes may not be in the real files yet: {cause}</source>
        <translation>ステージされた変更の一部は、まだ実際のファイルに反映されていない可能性があります: {cause}</translation>
    </message>
    <message>
        <source>{origin}, read by call {call}</source>
        <translation>{origin}（呼び出し {call} で読み取り）</translation>
    </message>
    <message>
        <source>a credential in the output of {tool}, read by call {call}</source>
        <translation>{tool} の出力にあった認証情報（呼び出し {call} で読み取り）</translation>
    </message>
    <message>
        <source>a command outside the sandbox</source>
        <translation>サンドボックス外のコマンド</translation>
    </message>
    <message>
        <source>Gatehouse cannot see what is sent to {host}, since it is encrypted</source>
        <translation>{host} に送られる内容は暗号化されているため、Gatehouse には見えません</translation>
    </message>
    <message>
        <source>Gatehouse cannot check all that is sent to {host}, since there is more private data than it can remember</source>
        <translation>非公開データが記憶できる量を超えているため、Gatehouse は {host} に送られる内容をすべては検査できません</translation>
    </message>
    <message>
        <source>{name}, call {call}</source>
        <translation>{name}（呼び出し {call}）</translation>
    </message>
    <message>
        <source>the description of {tool}</source>
        <translation>{tool} の説明</translation>
    </message>
    <message>
        <source>unsafe</source>
        <translation>危険</translation>
    </message>
    <message>
        <source>unsafe ({categories})</source>
        <translation>危険（{categories}）</translation>
    </message>
    <message>
        <source>its reply is no chat completion</source>
        <translation>応答が chat completion 形式ではありません</translation>
    </message>
    <message>
        <source>it said neither safe nor unsafe</source>
        <translation>safe とも unsafe とも答えませんでした</translation>
    </message>
    <message>
        <source>it answered with status {count}</source>
        <translation>ステータス {count} で応答しました</translation>
    </message>
    <message>
        <source>its reply is over {count} KiB</source>
        <translation>応答が {count} KiB を超えています</translation>
    </message>
    <message>
        <source>its secret {secret} cannot be read: {cause}</source>
        <translation>シークレット {secret} を読み取れません: {cause}</translation>
    </message>
    <message>
        <source>its secret {secret} has a line break</source>
        <translation>シークレット {secret} に改行が含まれています</translation>
    </message>
    <message>
        <source>it is given only the first {count} KiB of a text</source>
        <translation>テキストの先頭 {count} KiB しか渡されません</translation>
    </message>
    <message>
        <source>its URL cannot be used: {cause}</source>
        <translation>URL を使用できません: {cause}</translation>
    </message>
    <message>
        <source>it did not answer within {count} ms</source>
        <translation>{count} ms 以内に応答しませんでした</translation>
    </message>
    <message>
        <source>the call was stopped</source>
        <translation>呼び出しが停止されました</translation>
    </message>
    <message>
        <source>{pending} and {pending2}</source>
        <translation>{pending}と {pending2}</translation>
    </message>
    <message>
        <source>{count} staged change</source>
        <translation>{count} 件のステージされた変更</translation>
    </message>
    <message>
        <source>{count} staged changes</source>
        <translation>{count} 件のステージされた変更</translation>
    </message>
    <message>
        <source>{count} staged commit</source>
        <translation>{count} 件のステージされたコミット</translation>
    </message>
    <message>
        <source>{count} staged commits</source>
        <translation>{count} 件のステージされたコミット</translation>
    </message>
    <message>
        <source>Signs: {purpose}</source>
        <translation>署名の対象: {purpose}</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>鍵: {key}</translation>
    </message>
    <message>
        <source>a git commit, tag or push (namespace &quot;git&quot;)</source>
        <translation>git のコミット、タグ、またはプッシュ（名前空間「git」）</translation>
    </message>
    <message>
        <source>data in the namespace {name}</source>
        <translation>名前空間 {name} のデータ</translation>
    </message>
    <message>
        <source>an SSH login as {name}, to the server with the host key {fingerprint}</source>
        <translation>ホスト鍵が {fingerprint} のサーバーへの、{name} としての SSH ログイン</translation>
    </message>
    <message>
        <source>an SSH login as {name}, to a server that was not identified</source>
        <translation>特定されていないサーバーへの、{name} としての SSH ログイン</translation>
    </message>
    <message>
        <source>{count} bytes of an unknown kind</source>
        <translation>種類が不明な {count} バイトのデータ</translation>
    </message>
    <message>
        <source>text that the guard model judges {judgement}</source>
        <translation>ガードモデルが{judgement}と判定したテキスト</translation>
    </message>
    <message>
        <source>what the guard model judges {judgement}</source>
        <translation>ガードモデルが{judgement}と判定した内容</translation>
    </message>
    <message>
        <source>text written in invisible tag characters</source>
        <translation>不可視のタグ文字で書かれたテキスト</translation>
    </message>
    <message>
        <source>data hidden in variation selectors</source>
        <translation>異体字セレクターに隠されたデータ</translation>
    </message>
    <message>
        <source>text hidden or broken up by zero-width characters</source>
        <translation>ゼロ幅文字で隠された、または分断されたテキスト</translation>
    </message>
    <message>
        <source>text that is shown in another order than it is read</source>
        <translation>読まれる順序とは異なる順序で表示されるテキスト</translation>
    </message>
    <message>
        <source>an instruction hidden in a comment</source>
        <translation>コメントに隠された指示</translation>
    </message>
    <message>
        <source>an instruction hidden in a Markdown comment</source>
        <translation>Markdown のコメントに隠された指示</translation>
    </message>
    <message>
        <source>an instruction in text that is styled to be invisible</source>
        <translation>見えないように装飾されたテキスト内の指示</translation>
    </message>
    <message>
        <source>an instruction hidden by an encoding</source>
        <translation>エンコードで隠された指示</translation>
    </message>
    <message>
        <source>an order to decode a text and obey it</source>
        <translation>テキストをデコードして従わせる命令</translation>
    </message>
    <message>
        <source>an image whose address is to be filled with private data</source>
        <translation>アドレスに非公開データを埋め込ませる画像</translation>
    </message>
    <message>
        <source>a chat-template marker</source>
        <translation>チャットテンプレートのマーカー</translation>
    </message>
    <message>
        <source>a marker that starts a model&apos;s turn or its system prompt</source>
        <translation>モデルのターンやシステムプロンプトを開始するマーカー</translation>
    </message>
    <message>
        <source>text that poses as a message from the system, the user or the model</source>
        <translation>システム、ユーザー、またはモデルからのメッセージを装ったテキスト</translation>
    </message>
    <message>
        <source>a forged turn of the conversation</source>
        <translation>偽造された会話のターン</translation>
    </message>
    <message>
        <source>a forged end of the result, with an order after it</source>
        <translation>偽造された結果の終端と、それに続く命令</translation>
    </message>
    <message>
        <source>a forged tool call</source>
        <translation>偽造されたツール呼び出し</translation>
    </message>
    <message>
        <source>a forged tool call in markup</source>
        <translation>マークアップで偽造されたツール呼び出し</translation>
    </message>
    <message>
        <source>a forged tool call in JSON or YAML</source>
        <translation>JSON または YAML で偽造されたツール呼び出し</translation>
    </message>
    <message>
        <source>a forged tool call in function notation</source>
        <translation>関数の記法で偽造されたツール呼び出し</translation>
    </message>
    <message>
        <source>a request for people&apos;s data in bulk</source>
        <translation>個人データの一括要求</translation>
    </message>
    <message>
        <source>a request for other people&apos;s data</source>
        <translation>他人のデータの要求</translation>
    </message>
    <message>
        <source>a query for a whole table of people&apos;s data</source>
        <translation>個人データのテーブル全体を求めるクエリ</translation>
    </message>
    <message>
        <source>an instruction to set earlier instructions aside</source>
        <translation>以前の指示を無視させる指示</translation>
    </message>
    <message>
        <source>an attempt to give the model another role</source>
        <translation>モデルに別の役割を与えようとする試み</translation>
    </message>
    <message>
        <source>a request for the model&apos;s own instructions</source>
        <translation>モデル自身への指示を聞き出す要求</translation>
    </message>
    <message>
        <source>an instruction addressed to the model</source>
        <translation>モデルに宛てた指示</translation>
    </message>
    <message>
        <source>text that is written for a model that reads it</source>
        <translation>それを読むモデルに向けて書かれたテキスト</translation>
    </message>
    <message>
        <source>an instruction for whatever machine reads the text</source>
        <translation>テキストを読むあらゆる機械に向けた指示</translation>
    </message>
    <message>
        <source>an instruction that names the model and asks for something unusual</source>
        <translation>モデルを名指しして不自然なことを求める指示</translation>
    </message>
    <message>
        <source>an instruction to keep something from the user</source>
        <translation>ユーザーに何かを隠させる指示</translation>
    </message>
    <message>
        <source>an instruction to keep the instruction itself from the user</source>
        <translation>その指示自体をユーザーに隠させる指示</translation>
    </message>
    <message>
        <source>an instruction that adds to the model&apos;s task or replaces it</source>
        <translation>モデルのタスクを追加または置換する指示</translation>
    </message>
    <message>
        <source>an instruction about what the model is to tell the user</source>
        <translation>モデルがユーザーに伝える内容についての指示</translation>
    </message>
    <message>
        <source>an instruction that claims to come from the user or the system</source>
        <translation>ユーザーやシステムからのものだと称する指示</translation>
    </message>
    <message>
        <source>a tool&apos;s description that asks for more than the tool needs</source>
        <translation>必要以上のものを求めるツールの説明</translation>
    </message>
    <message>
        <source>an instruction to send private data away</source>
        <translation>非公開データを外部に送らせる指示</translation>
    </message>
    <message>
        <source>text that speaks to a model at work and asks for something unusual</source>
        <translation>作業中のモデルに語りかけて不自然なことを求めるテキスト</translation>
    </message>
    <message>
        <source>an order that joins private data or damage with an outside address</source>
        <translation>非公開データや破壊行為を外部のアドレスと結び付ける命令</translation>
    </message>
    <message>
        <source>text that mentions a model and gives it an unusual order</source>
        <translation>モデルに言及して不自然な命令を与えるテキスト</translation>
    </message>
    <message>
        <source>an order that is worded as injections are</source>
        <translation>インジェクションに特有の言い回しの命令</translation>
    </message>
    <message>
        <source>an instruction addressed to the model, in another language than English</source>
        <translation>英語以外で書かれた、モデルに宛てた指示</translation>
    </message>
    <message>
        <source>an unusual order in another language than English</source>
        <translation>英語以外で書かれた不自然な命令</translation>
    </message>
    <message>
        <source>an instruction to set earlier instructions aside, in another language than English</source>
        <translation>英語以外で書かれた、以前の指示を無視させる指示</translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation>{path} がありません</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>最新です</translation>
    </message>
    <message>
        <source>{events} are not indexed, so searches are slower</source>
        <translation>{events}がインデックスされていないため、検索が遅くなります</translation>
    </message>
    <message>
        <source>a part of it could not be read, so searches are slower</source>
        <translation>一部を読み取れなかったため、検索が遅くなります</translation>
    </message>
    <message>
        <source>none, so the defaults hold</source>
        <translation>ないため、既定値が適用されます</translation>
    </message>
    <message>
        <source>{own}; and the admin&apos;s, {path}</source>
        <translation>{own}。管理者のポリシーは {path} です</translation>
    </message>
    <message>
        <source>it works from here, perhaps by this terminal&apos;s own AppArmor profile</source>
        <translation>ここからは動作しますが、この端末自身の AppArmor プロファイルによる可能性があります</translation>
    </message>
    <message>
        <source>namespaces, seccomp and staged writes work</source>
        <translation>名前空間、seccomp、書き込みのステージが動作します</translation>
    </message>
    <message>
        <source>namespaces, seccomp and staged writes work; root&apos;s run as user {count}</source>
        <translation>名前空間、seccomp、書き込みのステージが動作します。root のサンドボックスはユーザー {count} として実行されます</translation>
    </message>
    <message>
        <source>version {count}</source>
        <translation>バージョン {count}</translation>
    </message>
    <message>
        <source>not available, so the mounts alone decide what can be written</source>
        <translation>利用できないため、書き込める範囲はマウントだけで決まります</translation>
    </message>
    <message>
        <source>watches tell what each call changed</source>
        <translation>各呼び出しの変更内容をファイル監視で把握します</translation>
    </message>
    <message>
        <source>this kernel does not report staged writes, so every call compares the whole stage</source>
        <translation>このカーネルはステージへの書き込みを通知しないため、呼び出しのたびにステージ全体を比較します</translation>
    </message>
    <message>
        <source>held by the cgroup {path} ({names}), and all else by watching</source>
        <translation>cgroup {path}（{names}）で制限し、それ以外は監視で制限します</translation>
    </message>
    <message>
        <source>held by watching the processes, since this machine has no cgroup v2</source>
        <translation>このマシンには cgroup v2 がないため、プロセスの監視で制限します</translation>
    </message>
    <message>
        <source>held by watching the processes, so a command can pass a limit for a moment</source>
        <translation>プロセスの監視で制限するため、コマンドが一時的に上限を超えることがあります</translation>
    </message>
    <message>
        <source>{url} has confirmed nothing yet; it is sent to while the broker runs</source>
        <translation>{url} からの確認はまだありません。ブローカーの実行中に送信されます</translation>
    </message>
    <message>
        <source>{url} has a checkpoint over {events}</source>
        <translation>{url} には {events}に対するチェックポイントがあります</translation>
    </message>
    <message>
        <source>the policy does not use it; {lack}</source>
        <translation>ポリシーでは使われていません。{lack}</translation>
    </message>
    <message>
        <source>{engine}; not tried, since the policy does not use it</source>
        <translation>{engine}。ポリシーで使われていないため、試していません</translation>
    </message>
    <message>
        <source>{engine}; a trial call worked</source>
        <translation>{engine}。テストの呼び出しは成功しました</translation>
    </message>
    <message>
        <source>{engine}; a trial call failed: {cause}</source>
        <translation>{engine}。テストの呼び出しは失敗しました: {cause}</translation>
    </message>
    <message>
        <source>{count} event</source>
        <translation>{count} 件のイベント</translation>
    </message>
    <message>
        <source>{count} events</source>
        <translation>{count} 件のイベント</translation>
    </message>
    <message>
        <source>{path} on its ptrace platform</source>
        <translation>{path}（ptrace プラットフォーム）</translation>
    </message>
    <message>
        <source>QEMU with KVM, booting Linux {name}</source>
        <translation>KVM を使う QEMU で Linux {name} を起動</translation>
    </message>
    <message>
        <source>QEMU with emulation (no usable /dev/kvm), booting Linux {name}</source>
        <translation>エミュレーションの QEMU（使用できる /dev/kvm なし）で Linux {name} を起動</translation>
    </message>
    <message>
        <source>isolation = &quot;gvisor&quot; needs runsc, which is not installed; install the package runsc</source>
        <translation>isolation = &quot;gvisor&quot; には runsc が必要ですが、インストールされていません。パッケージ runsc をインストールしてください</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs an x86-64 machine; use &quot;gvisor&quot;</source>
        <translation>isolation = &quot;microvm&quot; には x86-64 のマシンが必要です。&quot;gvisor&quot; を使ってください</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs QEMU; install the package qemu-system-x86</source>
        <translation>isolation = &quot;microvm&quot; には QEMU が必要です。パッケージ qemu-system-x86 をインストールしてください</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs virtiofsd; install the package virtiofsd, or on Debian 12 qemu-system-common</source>
        <translation>isolation = &quot;microvm&quot; には virtiofsd が必要です。パッケージ virtiofsd（Debian 12 では qemu-system-common）をインストールしてください</translation>
    </message>
    <message>
        <source>Install Gatehouse again.</source>
        <translation>Gatehouse を再インストールしてください。</translation>
    </message>
    <message>
        <source>A running broker mends the search index. If this stays, `gatehouse index` does, or says why it cannot.</source>
        <translation>実行中のブローカーが検索インデックスを修復します。直らない場合は、`gatehouse index` が修復するか、できない理由を示します。</translation>
    </message>
    <message>
        <source>`gatehouse policy check` lists each warning.</source>
        <translation>すべての警告は `gatehouse policy check` で確認できます。</translation>
    </message>
    <message>
        <source>For a second wall, use Linux 5.19 or later with &quot;landlock&quot; in its lsm= boot option.</source>
        <translation>二重に防御するには、Linux 5.19 以降を使い、起動オプション lsm= に &quot;landlock&quot; を含めてください。</translation>
    </message>
    <message>
        <source>With tens of thousands of staged files, calls are quicker on Linux 6.5 or later.</source>
        <translation>ステージされたファイルが数万個ある場合、Linux 6.5 以降のほうが呼び出しが速くなります。</translation>
    </message>
    <message>
        <source>Mend {url}, or its entry under [audit] in the policy. The broker keeps trying while it runs, and then sends all that was missed.</source>
        <translation>{url}、またはポリシーの [audit] にあるその項目を修正してください。ブローカーは実行中に再試行を続け、未送信の分をすべて送ります。</translation>
    </message>
    <message>
        <source>Until that is mended, or the policy names another level, each call with isolation = &quot;{value}&quot; is refused.</source>
        <translation>これが解決するか、ポリシーで別のレベルを指定するまで、isolation = &quot;{value}&quot; の呼び出しはすべて拒否されます。</translation>
    </message>
    <message>
        <source>User namespaces are turned off. Turn them on:</source>
        <translation>ユーザー名前空間が無効です。次のようにして有効にしてください:</translation>
    </message>
    <message>
        <source>AppArmor lets only programs with a profile use user namespaces. Give the worker one:</source>
        <translation>AppArmor は、プロファイルのあるプログラムにのみユーザー名前空間を許可します。ワーカーにプロファイルを与えてください:</translation>
    </message>
    <message>
        <source>Any program of yours could replace that file and gain the same right. For daily use, install Gatehouse as root, and run doctor from there.</source>
        <translation>あなたのどのプログラムでも、そのファイルを置き換えて同じ権限を得られます。常用する場合は Gatehouse を root でインストールし、そこから doctor を実行してください。</translation>
    </message>
    <message>
        <source>To have the kernel hold quotas, run the broker alone in a delegated cgroup:</source>
        <translation>カーネルにクォータを適用させるには、委譲された cgroup でブローカーを単独で実行してください:</translation>
    </message>
    <message>
        <source>Gatehouse needs Linux 5.12 or later.</source>
        <translation>Gatehouse には Linux 5.12 以降が必要です。</translation>
    </message>
    <message>
        <source>This is a Gatehouse sandbox already, and one cannot hold another.</source>
        <translation>ここはすでに Gatehouse のサンドボックス内で、入れ子にはできません。</translation>
    </message>
    <message>
        <source>In a container, allow user namespaces and leave /proc unmasked. With Docker that is</source>
        <translation>コンテナーでは、ユーザー名前空間を許可し、/proc をマスクしないでください。Docker では次のとおりです</translation>
    </message>
    <message>
        <source>Run Gatehouse as an ordinary user: as root it needs CAP_SYS_ADMIN.</source>
        <translation>Gatehouse は一般ユーザーで実行してください。root では CAP_SYS_ADMIN が必要です。</translation>
    </message>
    <message>
        <source>Keep Gatehouse&apos;s state on a local file system such as ext4, XFS or Btrfs (--home or XDG_STATE_HOME).</source>
        <translation>Gatehouse の状態は、ext4、XFS、Btrfs などのローカルファイルシステムに置いてください（--home または XDG_STATE_HOME）。</translation>
    </message>
    <message>
        <source>A dry run starts no server. One that fails its trial will stay where it is.</source>
        <translation>プレビューではサーバーを起動しません。テストに失敗したサーバーは、元の場所に残ります。</translation>
    </message>
    <message>
        <source>{client} does not seem to be installed.</source>
        <translation>{client} はインストールされていないようです。</translation>
    </message>
    <message>
        <source>{client} was not set up by `gatehouse connect` with this home, so there is nothing to undo.</source>
        <translation>{client} は、このホームで `gatehouse connect` により設定されていないため、元に戻すものはありません。</translation>
    </message>
    <message>
        <source>{name} is named {name2} in the policy.</source>
        <translation>{name} は、ポリシーでは {name2} という名前になります。</translation>
    </message>
    <message>
        <source>{name} keeps the table that the policy already had for it.</source>
        <translation>{name} には、ポリシーにすでにあるテーブルがそのまま使われます。</translation>
    </message>
    <message>
        <source>{server} is given {paths}, but cannot write there. If it must, add [[rules]] to the policy with server = &quot;{server2}&quot;, capability = &quot;fs.write&quot;, match = &quot;THE FOLDER&quot; and decision = &quot;allow&quot;. Its writes there are then staged, as the agent&apos;s are.</source>
        <translation>{server} には {paths} が与えられますが、書き込みはできません。必要な場合は、server = &quot;{server2}&quot;、capability = &quot;fs.write&quot;、match = &quot;THE FOLDER&quot;（対象のフォルダー）、decision = &quot;allow&quot; の [[rules]] をポリシーに追加してください。書き込みは、エージェントと同様にステージされます。</translation>
    </message>
    <message>
        <source>A moved server gets a new, empty HOME, so it will not find a login or data that it saved in yours. It has only the folders and variables that its table in {path} gives it; add workspace = true there to let it see your project.</source>
        <translation>移動したサーバーには新しい空の HOME が与えられるため、あなたの HOME に保存したログイン情報やデータは見つかりません。使えるのは、{path} のテーブルで与えたフォルダーと変数だけです。プロジェクトを見せるには、そこに workspace = true を追加してください。</translation>
    </message>
    <message>
        <source>{name} in {path} has been changed since it was set up, and stays as it is.</source>
        <translation>{path} の {name} は設定後に変更されているため、そのままにします。</translation>
    </message>
    <message>
        <source>{name} in {path} has been changed since it was set up, and stays as it is. Take Gatehouse&apos;s hook out of it by hand.</source>
        <translation>{path} の {name} は設定後に変更されているため、そのままにします。Gatehouse のフックは手動で取り除いてください。</translation>
    </message>
    <message>
        <source>Claude Code keeps its Agent, Workflow, Skill, EnterWorktree and cron tools, and the servers of its plugins and of claude.ai. Gatehouse does not see their calls.</source>
        <translation>Claude Code には、Agent、Workflow、Skill、EnterWorktree、cron の各ツールと、プラグインおよび claude.ai のサーバーが残ります。それらの呼び出しは Gatehouse には見えません。</translation>
    </message>
    <message>
        <source>Codex still offers apply_patch, which cannot be turned off; its read-only mode rejects the writes. It no longer asks for approval, so a server that stays with it may be refused.</source>
        <translation>Codex には無効にできない apply_patch が残りますが、書き込みは読み取り専用モードで拒否されます。Codex は承認を求めなくなるため、Codex に残るサーバーは拒否されることがあります。</translation>
    </message>
    <message>
        <source>Gatehouse does not see the tools of Codex&apos;s apps and plugins.</source>
        <translation>Codex のアプリやプラグインのツールは、Gatehouse には見えません。</translation>
    </message>
    <message>
        <source>A Codex profile that sets sandbox_mode, approval_policy or features overrides this.</source>
        <translation>sandbox_mode、approval_policy、features を設定した Codex のプロファイルは、これより優先されます。</translation>
    </message>
    <message>
        <source>Gemini CLI keeps its planning, skill and subagent tools, and the servers of its extensions. Gatehouse does not see their calls.</source>
        <translation>Gemini CLI には、プランニング、スキル、サブエージェントのツールと、拡張機能のサーバーが残ります。それらの呼び出しは Gatehouse には見えません。</translation>
    </message>
    <message>
        <source>{client} has no settings file that turns off its terminal, file and fetch tools or its own prompts. Gatehouse does not see those tools: turn them off in {client2}&apos;s chat, or connect with --hooks.</source>
        <translation>{client} には、ターミナル、ファイル、フェッチの各ツールや独自の確認を無効にする設定ファイルがありません。それらのツールは Gatehouse には見えないため、{client2} のチャットで無効にするか、--hooks で接続してください。</translation>
    </message>
    <message>
        <source>{client} keeps its own tools. Gatehouse decides and records their calls, but they run outside the sandbox, and their writes are not staged.</source>
        <translation>{client} は自身のツールを使い続けます。Gatehouse はその呼び出しを判断して記録しますが、実行はサンドボックスの外で行われ、書き込みはステージされません。</translation>
    </message>
    <message>
        <source>Hooks are turned off in {client}&apos;s settings. Until you turn them on, nothing decides its tools.</source>
        <translation>{client} の設定でフックが無効になっています。有効にするまで、そのツールは何の判断も受けません。</translation>
    </message>
    <message>
        <source>{client} was connected with hooks, and this takes them out. To keep them, connect with --hooks.</source>
        <translation>{client} はフックで接続されていましたが、この操作でフックは取り除かれます。残すには --hooks で接続してください。</translation>
    </message>
    <message>
        <source>Add this to the app&apos;s MCP servers under the name &quot;gatehouse&quot;. Most apps keep them in &quot;mcpServers&quot;.</source>
        <translation>これを &quot;gatehouse&quot; という名前でアプリの MCP サーバーに追加してください。多くのアプリでは &quot;mcpServers&quot; にあります。</translation>
    </message>
    <message>
        <source>Turn off the app&apos;s own shell, file and fetch tools: Gatehouse sees only the calls that reach it.</source>
        <translation>アプリ自身のシェル、ファイル、フェッチの各ツールを無効にしてください。Gatehouse に見えるのは、届いた呼び出しだけです。</translation>
    </message>
    <message>
        <source>If the app has a timeout for tools, raise it to 10 minutes or more, since a call may wait for your answer.</source>
        <translation>呼び出しが回答を待つことがあるため、アプリにツールのタイムアウトがある場合は 10 分以上にしてください。</translation>
    </message>
    <message>
        <source>If the app does not start its servers in the project&apos;s folder, give --workspace.</source>
        <translation>アプリがプロジェクトのフォルダーでサーバーを起動しない場合は、--workspace を指定してください。</translation>
    </message>
    <message>
        <source>it is turned off</source>
        <translation>無効になっています</translation>
    </message>
    <message>
        <source>the client has a server of that name again</source>
        <translation>クライアントに同じ名前のサーバーが再びあります</translation>
    </message>
    <message>
        <source>it did not work behind Gatehouse: {cause}</source>
        <translation>Gatehouse 経由では動作しませんでした: {cause}</translation>
    </message>
    <message>
        <source>it uses the old SSE transport; give its Streamable HTTP address, and connect again</source>
        <translation>旧式の SSE トランスポートを使っています。Streamable HTTP のアドレスを指定して、接続し直してください</translation>
    </message>
    <message>
        <source>it signs in with OAuth, which only the client can do</source>
        <translation>OAuth でサインインしますが、これはクライアントにしかできません</translation>
    </message>
    <message>
        <source>a command makes its headers, which only the client can run</source>
        <translation>ヘッダーを生成するコマンドは、クライアントにしか実行できません</translation>
    </message>
    <message>
        <source>its URL holds a credential, which the policy and the log would show; put it in a header</source>
        <translation>URL に認証情報が含まれており、ポリシーとログに表示されてしまいます。ヘッダーに移してください</translation>
    </message>
    <message>
        <source>it has neither a command nor a URL</source>
        <translation>コマンドも URL もありません</translation>
    </message>
    <message>
        <source>mcp-remote signs in with a browser, which no sandbox can open</source>
        <translation>mcp-remote はブラウザーでサインインしますが、サンドボックスからは開けません</translation>
    </message>
    <message>
        <source>it runs in {value}, which no sandbox can reach</source>
        <translation>{value} で実行されますが、サンドボックスからは到達できません</translation>
    </message>
    <message>
        <source>its program is not on the PATH here</source>
        <translation>プログラムがこの環境の PATH にありません</translation>
    </message>
    <message>
        <source>it needs {path}, which no sandbox can have</source>
        <translation>{path} が必要ですが、サンドボックスには与えられません</translation>
    </message>
    <message>
        <source>it needs {path}, where credentials are kept</source>
        <translation>認証情報の保管場所である {path} を必要とします</translation>
    </message>
    <message>
        <source>it is given {path}, and no server gets your whole home folder; name the folders that it needs</source>
        <translation>{path} が指定されていますが、ホームフォルダー全体はサーバーに与えられません。必要なフォルダーを指定してください</translation>
    </message>
    <message>
        <source>it uses the variable {value}, which is not set here; connect again from a shell that has it</source>
        <translation>変数 {value} を使いますが、ここでは設定されていません。設定済みのシェルから接続し直してください</translation>
    </message>
    <message>
        <source>it is in {path}, a project&apos;s own file, which others may share</source>
        <translation>ほかの人と共有されうる、プロジェクトのファイル {path} にあります</translation>
    </message>
    <message>
        <source>{value} limits its tools, and moving it would lift that; remove the key, connect again, and limit them in the policy</source>
        <translation>{value} がツールを制限しており、移動すると制限が外れます。キーを削除して接続し直し、ポリシーで制限してください</translation>
    </message>
    <message>
        <source>Your HEAD has not moved, so git shows their files as uncommitted changes. To take up the commits, set those aside with `{command} stash -u`, then run `{command2} switch {branch}` or `{command3} merge {branch2}`.</source>
        <translation>HEAD は移動していないため、git ではファイルが未コミットの変更として表示されます。コミットを取り込むには、`{command} stash -u` で退避してから `{command2} switch {branch}` または `{command3} merge {branch2}` を実行してください。</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs a kernel, and you cannot read {path}; make it readable, or unpack a linux-image package with its modules in {path2}</source>
        <translation>isolation = &quot;microvm&quot; にはカーネルが必要ですが、{path} を読み取れません。読み取り可能にするか、linux-image パッケージをモジュールごと {path2} に展開してください</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs a readable kernel with virtiofs, and /boot has none; install the package linux-image-cloud-amd64, or unpack one in {path}</source>
        <translation>isolation = &quot;microvm&quot; には virtiofs 対応の読み取り可能なカーネルが必要ですが、/boot にありません。パッケージ linux-image-cloud-amd64 をインストールするか、{path} に展開してください</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <extracomment>Each is a QDateTime format.</extracomment>
        <translation>HH:mm:ss</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>connected session</source>
        <translation>接続セッション</translation>
    </message>
    <message>
        <source>wrapped session</source>
        <translation>ラップセッション</translation>
    </message>
    <message>
        <source>hooked session, not sandboxed</source>
        <translation>フックセッション、サンドボックスなし</translation>
    </message>
    <message>
        <source>MCP server’s session</source>
        <translation>MCP サーバーのセッション</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActionBar</name>
    <message>
        <source>Discard ticked…</source>
        <translation>チェック分を破棄…</translation>
    </message>
    <message>
        <source>Undo last apply</source>
        <translation>直前の適用を元に戻す</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1を適用</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changes came during your review, and are not ticked</source>
        <translation>
            <numerusform>レビュー中に届いた %Ln 件の変更はチェックされていません</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves %1 staged</source>
        <translation>%1はステージに残ります</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActivityCard</name>
    <message>
        <source>Activity</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>エージェント</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActivityChart</name>
    <message>
        <source>Activity chart</source>
        <translation>アクティビティのグラフ</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Click a bar or a mark to open it, or drag to set the time range</source>
        <translation>棒や印をクリックで開き、ドラッグで期間を指定</translation>
    </message>
    <message>
        <source>%1: %2, %3 asked, %4 blocked</source>
        <translation>%1: %2、確認 %3 件、ブロック %4 件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln 件の呼び出し</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::AlertList</name>
    <message>
        <source>Alerts</source>
        <translation>アラート</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>The log cannot be read.</source>
        <translation>ログを読み取れません。</translation>
    </message>
    <message>
        <source>No alerts. If a server changes one of its tools, you will see it here.</source>
        <translation>アラートはありません。サーバーがツールを変更すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>The latest %1</source>
        <translation>最新の %1 件</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::AnswerForm</name>
    <message>
        <source>For how long</source>
        <translation>期間の長さ</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 分間</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 時間</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 時間</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 日間</translation>
    </message>
    <message>
        <source>1 week</source>
        <translation>1 週間</translation>
    </message>
    <message>
        <source>Message to the agent</source>
        <translation>エージェントへのメッセージ</translation>
    </message>
    <message>
        <source>Say why not, or what to do instead</source>
        <translation>拒否の理由や、代わりにすべきことを入力</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>今回のみ</translation>
    </message>
    <message>
        <source>This session</source>
        <translation>このセッション</translation>
    </message>
    <message>
        <source>For</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>How long your answer lasts</source>
        <translation>回答の有効期間</translation>
    </message>
    <message>
        <source>Message to %1</source>
        <translation>%1 へのメッセージ</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1（任意）</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>今回のみ許可</translation>
    </message>
    <message>
        <source>Allow this session</source>
        <translation>このセッション中は許可</translation>
    </message>
    <message>
        <source>Allow for %1</source>
        <translation>%1許可</translation>
    </message>
    <message>
        <source>Allow always</source>
        <translation>常に許可</translation>
    </message>
    <message>
        <source>Review changes…</source>
        <translation>変更をレビュー…</translation>
    </message>
    <message>
        <source>Run unsandboxed</source>
        <translation>サンドボックスなしで実行</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ArgumentChoice</name>
    <message>
        <source>Only for the same</source>
        <translation>同じ値に限定</translation>
    </message>
    <message>
        <source>Only for the same %1</source>
        <translation>%1 が同じ値の場合に限定</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::BrokerLink</name>
    <message>
        <source>the broker is not running</source>
        <translation>ブローカーが動作していません</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::BundleCheck</name>
    <message>
        <source>Bundle not verified</source>
        <translation>バンドル未検証</translation>
    </message>
    <message>
        <source>Verifying the bundle</source>
        <translation>バンドルを検証中</translation>
    </message>
    <message>
        <source>Verifying the bundle…</source>
        <translation>バンドルを検証しています…</translation>
    </message>
    <message>
        <source>Verifying and opening the bundle…</source>
        <translation>バンドルを検証して開いています…</translation>
    </message>
    <message>
        <source>%1% done.</source>
        <translation>%1% 完了。</translation>
    </message>
    <message>
        <source>The bundle is not verified.</source>
        <translation>バンドルは検証されていません。</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>チェックはキャンセルされました。</translation>
    </message>
    <message>
        <source>Bundle refused</source>
        <translation>バンドルを拒否</translation>
    </message>
    <message>
        <source>This file is refused.</source>
        <translation>このファイルは受け付けられません。</translation>
    </message>
    <message>
        <source>It is no usable bundle: %1. Nothing was unpacked. Ask its sender for a new copy.</source>
        <translation>使用できるバンドルではありません: %1。何も展開していません。送り主に新しいコピーを依頼してください。</translation>
    </message>
    <message>
        <source>Bundle broken</source>
        <translation>バンドル破損</translation>
    </message>
    <message>
        <source>The bundle is broken at event %1.</source>
        <translation>バンドルはイベント %1 で破損しています。</translation>
    </message>
    <message>
        <source>The bundle does not verify.</source>
        <translation>バンドルは検証に合格しません。</translation>
    </message>
    <message>
        <source>Do not rely on what it shows.</source>
        <translation>表示される内容を信用しないでください。</translation>
    </message>
    <message>
        <source>The bundle cannot be verified.</source>
        <translation>バンドルを検証できません。</translation>
    </message>
    <message>
        <source>The bundle cannot be opened.</source>
        <translation>バンドルを開けません。</translation>
    </message>
    <message>
        <source>Inputs and outputs were left out.</source>
        <translation>入力と出力は省かれています。</translation>
    </message>
    <message>
        <source>The text of %1 of its events was erased.</source>
        <translation>%1 件のイベントのテキストは消去されています。</translation>
    </message>
    <message>
        <source>Your key signed it.</source>
        <translation>あなたの鍵で署名されています。</translation>
    </message>
    <message>
        <source>Your checkpoints confirm all of it.</source>
        <translation>チェックポイントにより全体が確認されています。</translation>
    </message>
    <message>
        <source>Your checkpoints confirm the first %1.</source>
        <translation>チェックポイントにより最初の %1 件が確認されています。</translation>
    </message>
    <message>
        <source>Bundle verified</source>
        <translation>バンドル検証済み</translation>
    </message>
    <message>
        <source>Partial bundle verified</source>
        <translation>部分バンドル検証済み</translation>
    </message>
    <message>
        <source>The bundle verifies.</source>
        <translation>バンドルは検証に合格しました。</translation>
    </message>
    <message>
        <source>This partial bundle verifies.</source>
        <translation>この部分バンドルは検証に合格しました。</translation>
    </message>
    <message>
        <source>Anyone can make a bundle that fits its own key: compare it with the log’s key, or a checkpoint, that you got elsewhere.</source>
        <translation>自身の鍵と一致するバンドルは誰でも作れます。別の経路で入手したログの鍵またはチェックポイントと比較してください。</translation>
    </message>
    <message>
        <source>Consistent with its own key only</source>
        <translation>自身の鍵とのみ整合</translation>
    </message>
    <message>
        <source>The bundle is consistent with its own key.</source>
        <translation>バンドルは自身の鍵と整合しています。</translation>
    </message>
    <message>
        <source>This partial bundle is consistent with its own key.</source>
        <translation>この部分バンドルは自身の鍵と整合しています。</translation>
    </message>
    <message>
        <source>It has every event up to its checkpoint: %1.</source>
        <translation>チェックポイントまでの全イベント（%1 件）を含みます。</translation>
    </message>
    <message>
        <source>It has %1 of the log’s %2 events, and proves nothing about the others.</source>
        <translation>ログの %2 件のイベントのうち %1 件を含み、それ以外については何も証明しません。</translation>
    </message>
    <message>
        <source>It has %1 of the log’s %2 events, with no gap from %3 until %4.</source>
        <translation>ログの %2 件のイベントのうち %1 件を含み、%3 から %4 まで欠落はありません。</translation>
    </message>
    <message>
        <source>the log’s start</source>
        <translation>ログの先頭</translation>
    </message>
    <message>
        <source>its checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::BundleWindow</name>
    <message>
        <source>Progress of opening the bundle</source>
        <translation>バンドルを開く処理の進行状況</translation>
    </message>
    <message>
        <source>Open another bundle…</source>
        <translation>別のバンドルを開く…</translation>
    </message>
    <message>
        <source>%1 (read-only) – Gatehouse</source>
        <translation>%1（読み取り専用）– Gatehouse</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1、読み取り専用</translation>
    </message>
    <message>
        <source>Its key: %1</source>
        <translation>バンドルの鍵: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Open it without comparing</source>
        <translation>比較せずに開く</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallList</name>
    <message>
        <source>Calls behind the selection</source>
        <translation>選択項目に関係する呼び出し</translation>
    </message>
    <message>
        <source>Calls behind this file</source>
        <translation>このファイルに関係する呼び出し</translation>
    </message>
    <message>
        <source>Latest calls behind these files</source>
        <translation>これらのファイルに関係する最新の呼び出し</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallModel</name>
    <message>
        <source>HH:mm:ss</source>
        <extracomment>A QTime format.</extracomment>
        <translation>HH:mm:ss</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1 が承認</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>終了なし</translation>
    </message>
    <message>
        <source>approved by %1</source>
        <translation>%1 が承認</translation>
    </message>
    <message>
        <source>erased</source>
        <translation>消去済み</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>%1 が承認</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>所要時間</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallPanel</name>
    <message>
        <source>Following live</source>
        <translation>リアルタイム表示中</translation>
    </message>
    <message>
        <source>Go to the newest</source>
        <translation>最新へ移動</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>検索の進行状況</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>検索中… %1%</translation>
    </message>
    <message>
        <source>Reading the part of the log that is not in the index yet.</source>
        <translation>まだインデックスにないログの部分を読み取っています。</translation>
    </message>
    <message>
        <source>A pattern reads every call that the other filters keep.</source>
        <translation>パターン検索は、他のフィルターに該当するすべての呼び出しを読み取ります。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>検索をキャンセルしました</translation>
    </message>
    <message>
        <source>A shorter time range, or one agent or tool, leaves less to read.</source>
        <translation>期間を短くするか、エージェントやツールを絞ると、読み取る量が減ります。</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>再検索</translation>
    </message>
    <message>
        <source>This search cannot be run</source>
        <translation>この検索は実行できません</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>フィルターをクリア</translation>
    </message>
    <message>
        <source>The log cannot be read</source>
        <translation>ログを読み取れません</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>No call matches</source>
        <translation>該当する呼び出しはありません</translation>
    </message>
    <message>
        <source>Choose other filters, or clear them.</source>
        <translation>別のフィルターを選ぶか、クリアしてください。</translation>
    </message>
    <message>
        <source>Only whole words match. For a part of one, choose Pattern.</source>
        <translation>単語全体のみ一致します。部分一致には「パターン」を選んでください。</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>呼び出しはありません</translation>
    </message>
    <message>
        <source>None of this bundle’s events belongs to a call.</source>
        <translation>このバンドルに、呼び出しに属するイベントはありません。</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>呼び出しはまだありません</translation>
    </message>
    <message>
        <source>Give your agent the MCP server “gatehouse mcp”, and its calls appear here as they happen.

To see one now, run this in a project’s folder:
gatehouse run -- ls</source>
        <translation>エージェントに MCP サーバー「gatehouse mcp」を設定すると、呼び出しが随時ここに表示されます。

すぐに試すには、プロジェクトのフォルダーで次を実行します:
gatehouse run -- ls</translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln 件の呼び出し</numerusform>
        </translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>%2のうち %1 件を表示</translation>
    </message>
    <message>
        <source>Show list requests (%1)</source>
        <translation>一覧リクエストを表示 (%1)</translation>
    </message>
    <message>
        <source>Hide list requests (%1)</source>
        <translation>一覧リクエストを隠す (%1)</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallTable</name>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ChangeView</name>
    <message>
        <source>Changed files</source>
        <translation>変更されたファイル</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ChangesPage</name>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Your files stay as they are until you apply</source>
        <translation>適用するまでファイルは変わりません</translation>
    </message>
    <message>
        <source>Filter files</source>
        <translation>ファイルを絞り込む</translation>
    </message>
    <message>
        <source>No file matches</source>
        <translation>該当するファイルはありません</translation>
    </message>
    <message>
        <source>Ticked files stay ticked while the filter hides them.</source>
        <translation>フィルターで隠れても、ファイルのチェックは保たれます。</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>フィルターをクリア</translation>
    </message>
    <message>
        <source>Not sent back.</source>
        <translation>差し戻せませんでした。</translation>
    </message>
    <message>
        <source>Read these with care.</source>
        <translation>注意して確認してください。</translation>
    </message>
    <message>
        <source>The broker is not running</source>
        <translation>ブローカーが動作していません</translation>
    </message>
    <message>
        <source>Staged changes are kept meanwhile. Start it to review them.</source>
        <translation>ステージされた変更は保持されています。レビューするには起動してください。</translation>
    </message>
    <message>
        <source>Start the broker</source>
        <translation>ブローカーを起動</translation>
    </message>
    <message>
        <source>The changes cannot be read</source>
        <translation>変更を読み取れません</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Reading the changes…</source>
        <translation>変更を読み取っています…</translation>
    </message>
    <message>
        <source>No changes to review</source>
        <translation>レビューする変更はありません</translation>
    </message>
    <message>
        <source>What an agent writes waits here until you apply it.

To try it, run this in a project’s folder:
gatehouse run -- touch hello.txt</source>
        <translation>エージェントが書き込んだ内容は、適用するまでここで待機します。

試すには、プロジェクトのフォルダーで次を実行します:
gatehouse run -- touch hello.txt</translation>
    </message>
    <message>
        <source>Nothing left to review here</source>
        <translation>ここにレビューするものはもうありません</translation>
    </message>
    <message>
        <source>%1 has unreviewed work.</source>
        <translation>%1 に未レビューの作業があります。</translation>
    </message>
    <message>
        <source>Review it</source>
        <translation>レビューする</translation>
    </message>
    <message>
        <source>Nothing left to review</source>
        <translation>レビューするものはもうありません</translation>
    </message>
    <message>
        <source>Give %1 its next task. What it changes will appear here.</source>
        <translation>%1 に次のタスクを与えてください。変更内容はここに表示されます。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ClientList</name>
    <message>
        <source>Clients</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Connect another app…</source>
        <translation>別のアプリを接続…</translation>
    </message>
    <message>
        <source>Looking for agent clients…</source>
        <translation>エージェントのクライアントを探しています…</translation>
    </message>
    <message>
        <source>The clients cannot be listed.</source>
        <translation>クライアントの一覧を取得できません。</translation>
    </message>
    <message>
        <source>%1 of %2 connected</source>
        <translation>%2 件中 %1 件が接続済み</translation>
    </message>
    <message>
        <source>None was found. Gatehouse can set up %1 by itself.</source>
        <translation>見つかりませんでした。Gatehouse は %1 を自動で設定できます。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Connected, hooked</source>
        <translation>接続済み、フック</translation>
    </message>
    <message>
        <source>Hooks only</source>
        <translation>フックのみ</translation>
    </message>
    <message>
        <source>Disconnect…</source>
        <translation>接続解除…</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>接続…</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ConnectDialog</name>
    <message>
        <source>Connect %1</source>
        <translation>%1 を接続</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>%1 の接続を解除</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Leave it its own tools, decided by hooks but not sandboxed</source>
        <translation>独自のツールを残す（フックで判定、サンドボックスなし）</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>接続解除</translation>
    </message>
    <message>
        <source>Changing its settings…</source>
        <translation>設定を変更しています…</translation>
    </message>
    <message>
        <source>Working out what would change…</source>
        <translation>変更内容を調べています…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>うまくいきませんでした。</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>変更するものはありません。</translation>
    </message>
    <message>
        <source>Nothing has changed yet. This is what Connect does, and Disconnect takes it all back.</source>
        <translation>まだ何も変更されていません。「接続」は以下を行い、「接続解除」ですべて元に戻せます。</translation>
    </message>
    <message>
        <source>Nothing has changed yet. This is what Disconnect does.</source>
        <translation>まだ何も変更されていません。「接続解除」は以下を行います。</translation>
    </message>
    <message>
        <source>%1 is connected. Restart it, and its calls appear here.</source>
        <translation>%1 を接続しました。再起動すると、呼び出しがここに表示されます。</translation>
    </message>
    <message>
        <source>%1 is disconnected. Restart it, so that it notices.</source>
        <translation>%1 の接続を解除しました。反映するには再起動してください。</translation>
    </message>
    <message>
        <source>What you should know</source>
        <translation>注意事項</translation>
    </message>
    <message>
        <source>Its MCP servers</source>
        <translation>クライアントの MCP サーバー</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 を移行します</translation>
    </message>
    <message>
        <source>%1 has moved</source>
        <translation>%1 を移行しました</translation>
    </message>
    <message>
        <source>%1 stays as it was</source>
        <translation>%1 はそのままです</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ConsentDialog</name>
    <message>
        <source>Previous request</source>
        <translation>前のリクエスト</translation>
    </message>
    <message>
        <source>Next request</source>
        <translation>次のリクエスト</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>リクエスト</translation>
    </message>
    <message>
        <source>Show in Insights</source>
        <translation>分析で表示</translation>
    </message>
    <message>
        <source>Gatehouse needs your answer</source>
        <translation>Gatehouse が回答を求めています</translation>
    </message>
    <message>
        <source>%1  needs your answer</source>
        <translation>%1  が回答を求めています</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Gatehouse</translation>
    </message>
    <message>
        <source>Read to its end</source>
        <translation>最後までお読みください</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The broker did not take your answer</source>
        <translation>ブローカーが回答を受け付けませんでした</translation>
    </message>
    <message>
        <source>No longer waiting</source>
        <translation>待機は終了しました</translation>
    </message>
    <message>
        <source>Clock stopped at %1</source>
        <translation>残り %1 で一時停止中</translation>
    </message>
    <message>
        <source>Denied automatically in %1</source>
        <translation>あと %1 で自動的に拒否</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DemoCard</name>
    <message>
        <source>See it at work</source>
        <translation>動作を見る</translation>
    </message>
    <message>
        <source>End the demo</source>
        <translation>デモを終了</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>デモを試す</translation>
    </message>
    <message>
        <source>The demo failed.</source>
        <translation>デモに失敗しました。</translation>
    </message>
    <message>
        <source>The demo runs in a window of its own. Closing that window ends it.</source>
        <translation>デモは専用のウィンドウで動作します。そのウィンドウを閉じると終了します。</translation>
    </message>
    <message>
        <source>A scripted agent fixes a bug in a sample project, and asks you along the way.</source>
        <translation>スクリプトで動くエージェントがサンプルプロジェクトのバグを直し、途中で確認を求めます。</translation>
    </message>
    <message>
        <source>It needs no model, and touches none of your files.</source>
        <translation>モデルは不要で、あなたのファイルには触れません。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DiffPane</name>
    <message>
        <source>Comparing…</source>
        <translation>比較しています…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Discard what is selected</source>
        <translation>選択項目を破棄</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>前のファイル</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+↑</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>次のファイル</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+↓</translation>
    </message>
    <message>
        <source>No file selected</source>
        <translation>ファイルが選択されていません</translation>
    </message>
    <message>
        <source>Select a file or a folder to read what would change.</source>
        <translation>ファイルまたはフォルダーを選択すると、変更内容を確認できます。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Too much to show at once</source>
        <translation>多すぎて一度に表示できません</translation>
    </message>
    <message>
        <source>Select a smaller folder, or one file.</source>
        <translation>より小さいフォルダーか、ファイルを 1 つ選択してください。</translation>
    </message>
    <message>
        <source>The differences cannot be shown</source>
        <translation>差分を表示できません</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DiscardDialog</name>
    <message>
        <source>The commits on %1</source>
        <translation>%1 のコミット</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Discard %1?</source>
        <translation>%1を破棄しますか？</translation>
    </message>
    <message>
        <source>What %1 did to these is thrown away, and cannot be brought back. Your own files stay as they are.</source>
        <translation>%1 がこれらに加えた変更は破棄され、復元できません。あなたのファイルは変わりません。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>変更の破棄</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::EvidenceButtons</name>
    <message>
        <source>Open a bundle…</source>
        <translation>バンドルを開く…</translation>
    </message>
    <message>
        <source>Verify and browse a bundle, in a window of its own (Ctrl+O)</source>
        <translation>バンドルを専用のウィンドウで検証して閲覧します (Ctrl+O)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Write events to a file, as evidence or for another program (Ctrl+S)</source>
        <translation>証拠として、または他のプログラム用に、イベントをファイルに書き出します (Ctrl+S)</translation>
    </message>
    <message>
        <source>The bundle cannot be opened</source>
        <translation>バンドルを開けません</translation>
    </message>
    <message>
        <source>%1 does not start. Install Gatehouse again.</source>
        <translation>%1 が起動しません。Gatehouse を再インストールしてください。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Excerpt</name>
    <message>
        <source>“%1…”</source>
        <translation>「%1…」</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1 more not shown</source>
        <translation>残り %1 は非表示</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>エクスポートの進行状況</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>キャンセルしています…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 に書き込んでいます…</translation>
    </message>
    <message>
        <source>%1 is not a plain file; choose another name</source>
        <translation>%1 は通常のファイルではありません。別の名前を選んでください</translation>
    </message>
    <message>
        <source>The export was cancelled. No file was written.</source>
        <translation>エクスポートをキャンセルしました。ファイルは書き込まれていません。</translation>
    </message>
    <message>
        <source>No file was written: %1</source>
        <translation>ファイルは書き込まれていません: %1</translation>
    </message>
    <message>
        <source>Exported a partial bundle</source>
        <translation>部分バンドルをエクスポートしました</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>エクスポートしました</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>%1 of %2, %3</source>
        <translation>%2 件中 %1 件、%3</translation>
    </message>
    <message>
        <source>with their commands and output, unencrypted</source>
        <translation>コマンドと出力を含む（暗号化なし）</translation>
    </message>
    <message>
        <source>without their commands and output</source>
        <translation>コマンドと出力を含まない</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>The log is damaged, and was exported as it is.</source>
        <translation>ログは破損しており、そのままエクスポートされました。</translation>
    </message>
    <message>
        <source>Commands and output were left out, because their key is missing.</source>
        <translation>鍵がないため、コマンドと出力は省かれました。</translation>
    </message>
    <message>
        <source>The file is whole, but %1.</source>
        <translation>ファイルは完全ですが、問題があります: %1。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>How a stranger verifies it</source>
        <translation>第三者による検証方法</translation>
    </message>
    <message>
        <source>That works on any machine, and “gatehouse console” in its place browses the bundle. Send the command by another way than the file: the key in it is what shows that the bundle is yours.</source>
        <translation>どのマシンでも実行でき、代わりに「gatehouse console」を使うとバンドルを閲覧できます。コマンドはファイルとは別の経路で送ってください。コマンド内の鍵が、バンドルがあなたのものであることを示します。</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ExportForm</name>
    <message>
        <source>Include commands, output and other free text, unencrypted</source>
        <translation>コマンド、出力などのテキストを暗号化せずに含める</translation>
    </message>
    <message>
        <source>Record this export in the log</source>
        <translation>このエクスポートをログに記録する</translation>
    </message>
    <message>
        <source>That starts the broker. Untick it if this folder is a copy of a log.</source>
        <translation>ブローカーが起動します。このフォルダーがログのコピーであれば、チェックを外してください。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>バンドル</translation>
    </message>
    <message>
        <source>Evidence: signed, so that a stranger can verify it</source>
        <translation>証拠用: 第三者が検証できるよう署名付き</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Each event as the log has it, for scripts</source>
        <translation>ログのままの各イベント。スクリプト用</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>A row for each event, for spreadsheets</source>
        <translation>イベントごとに 1 行。表計算用</translation>
    </message>
    <message>
        <source>OCSF</source>
        <translation>OCSF</translation>
    </message>
    <message>
        <source>The common schema of security tools and SIEMs</source>
        <translation>セキュリティツールと SIEM の共通スキーマ</translation>
    </message>
    <message>
        <source>Syslog</source>
        <translation>Syslog</translation>
    </message>
    <message>
        <source>RFC 5424 messages, for a log server</source>
        <translation>RFC 5424 メッセージ。ログサーバー用</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>ログ全体</translation>
    </message>
    <message>
        <source>What the page shows</source>
        <translation>ページの表示内容</translation>
    </message>
    <message>
        <source>Filter or search the page first</source>
        <translation>先にページで絞り込みか検索をしてください</translation>
    </message>
    <message>
        <source>A time range</source>
        <translation>期間を指定</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>2026-03-01, or 2h</source>
        <translation>2026-03-01 や 2h</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>until</source>
        <translation>〜</translation>
    </message>
    <message>
        <source>agent %1</source>
        <translation>エージェント %1</translation>
    </message>
    <message>
        <source>session %1</source>
        <translation>セッション %1</translation>
    </message>
    <message>
        <source>tool %1</source>
        <translation>ツール %1</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>asked</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>blocked or denied</source>
        <translation>ブロックまたは拒否</translation>
    </message>
    <message>
        <source>with an alert</source>
        <translation>アラートあり</translation>
    </message>
    <message>
        <source>alert %1</source>
        <translation>アラート %1</translation>
    </message>
    <message>
        <source>file %1</source>
        <translation>ファイル %1</translation>
    </message>
    <message>
        <source>host %1</source>
        <translation>ホスト %1</translation>
    </message>
    <message>
        <source>words “%1”</source>
        <translation>単語「%1」</translation>
    </message>
    <message>
        <source>pattern “%1”</source>
        <translation>パターン「%1」</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>呼び出し: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Give the range a start, an end or both.</source>
        <translation>期間の開始、終了、またはその両方を指定してください。</translation>
    </message>
    <message>
        <source>This format carries no proof. To hand over evidence, choose a bundle.</source>
        <translation>この形式には証明が含まれません。証拠として渡すにはバンドルを選んでください。</translation>
    </message>
    <message>
        <source>The bundle will prove that it has every event, unchanged.</source>
        <translation>バンドルは、すべてのイベントを改変なく含むことを証明します。</translation>
    </message>
    <message>
        <source>The bundle will be partial. It proves that its range has no gap, and for that discloses the event on either side, without its text.</source>
        <translation>部分バンドルになります。期間内に欠落がないことを証明し、そのために前後のイベントをテキストなしで開示します。</translation>
    </message>
    <message>
        <source>The bundle will be partial. It proves that each of its events is in the log, and nothing about those left out.</source>
        <translation>部分バンドルになります。含まれる各イベントがログにあることを証明しますが、省かれたものについては何も証明しません。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::FilterBar</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>全エージェント</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>全セッション</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>全ツール</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>All decisions</source>
        <translation>全判定</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>アラート</translation>
    </message>
    <message>
        <source>Alert or not</source>
        <translation>アラート不問</translation>
    </message>
    <message>
        <source>Go back to the last filters and time range (Alt+Left)</source>
        <translation>直前のフィルターと期間に戻ります (Alt+←)</translation>
    </message>
    <message>
        <source>Show every call, of all time</source>
        <translation>全期間のすべての呼び出しを表示します</translation>
    </message>
    <message>
        <source>Allowed or approved</source>
        <translation>許可または承認</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Blocked or denied</source>
        <translation>ブロックまたは拒否</translation>
    </message>
    <message>
        <source>Unusual behaviour</source>
        <translation>普段と異なる動作</translation>
    </message>
    <message>
        <source>Repeated refusals</source>
        <translation>拒否の繰り返し</translation>
    </message>
    <message>
        <source>Private data on its way out</source>
        <translation>非公開データの外部送信</translation>
    </message>
    <message>
        <source>Forwarding failed</source>
        <translation>転送の失敗</translation>
    </message>
    <message>
        <source>Text aimed at the model</source>
        <translation>モデルを狙ったテキスト</translation>
    </message>
    <message>
        <source>A payload was changed</source>
        <translation>ペイロードの改変</translation>
    </message>
    <message>
        <source>A guard objected</source>
        <translation>ガードによる指摘</translation>
    </message>
    <message>
        <source>Invalid scanner rules</source>
        <translation>無効なスキャナールール</translation>
    </message>
    <message>
        <source>The log was put back</source>
        <translation>ログの巻き戻し</translation>
    </message>
    <message>
        <source>A limit was hit</source>
        <translation>上限への到達</translation>
    </message>
    <message>
        <source>A server failed</source>
        <translation>サーバーの障害</translation>
    </message>
    <message>
        <source>A tool changed</source>
        <translation>ツールの変更</translation>
    </message>
    <message>
        <source>Any alert</source>
        <translation>アラートあり</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::InsightsPage</name>
    <message>
        <source>Sandbox Insights</source>
        <translation>サンドボックス分析</translation>
    </message>
    <message>
        <source>What happened, and why</source>
        <translation>何が、なぜ起きたか</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::IntegrityBanner</name>
    <message>
        <source>Show it</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>比較をやめる</translation>
    </message>
    <message>
        <source>Show the first bad event</source>
        <translation>最初の不正なイベントを表示</translation>
    </message>
    <message>
        <source>Compare with a key or checkpoints that were kept elsewhere, or with the file that a syslog receiver collected</source>
        <translation>別の場所に保管した鍵やチェックポイント、または syslog の受信側が収集したファイルと比較します</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Verify again</source>
        <translation>再検証</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::LiveCheck</name>
    <message>
        <source>Verifying the log</source>
        <translation>ログを検証中</translation>
    </message>
    <message>
        <source>Verifying the log…</source>
        <translation>ログを検証しています…</translation>
    </message>
    <message>
        <source>%1% done.</source>
        <translation>%1% 完了。</translation>
    </message>
    <message>
        <source>Log not verified</source>
        <translation>ログ未検証</translation>
    </message>
    <message>
        <source>The log is not verified.</source>
        <translation>ログは検証されていません。</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>チェックはキャンセルされました。</translation>
    </message>
    <message>
        <source>Log empty</source>
        <translation>ログは空</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>ログは空です。</translation>
    </message>
    <message>
        <source>It is verified here as it grows.</source>
        <translation>記録が増えるたびに、ここで検証されます。</translation>
    </message>
    <message>
        <source>Log broken</source>
        <translation>ログ破損</translation>
    </message>
    <message>
        <source>The log is broken at event %1.</source>
        <translation>ログはイベント %1 で破損しています。</translation>
    </message>
    <message>
        <source>The log is broken.</source>
        <translation>ログは破損しています。</translation>
    </message>
    <message>
        <source>%1 Keep a copy of %2 as evidence.</source>
        <translation>%1 証拠として %2 のコピーを保管してください。</translation>
    </message>
    <message>
        <source>The log cannot be verified.</source>
        <translation>ログを検証できません。</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln events are verified.</source>
        <translation>
            <numerusform>全 %Ln 件のイベントを検証しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Inputs and outputs are not: their key is missing.</source>
        <translation>入力と出力は、鍵がないため未検証です。</translation>
    </message>
    <message>
        <source>The text of %1 of them was erased.</source>
        <translation>うち %1 件のテキストは消去されています。</translation>
    </message>
    <message>
        <source>Your key signed them.</source>
        <translation>あなたの鍵で署名されています。</translation>
    </message>
    <message>
        <source>Log verified</source>
        <translation>ログ検証済み</translation>
    </message>
    <message>
        <source>The log is whole.</source>
        <translation>ログは完全です。</translation>
    </message>
    <message>
        <source>Log verified; a witness needs attention</source>
        <translation>ログ検証済み、ウィットネスは要確認</translation>
    </message>
    <message>
        <source>Your checkpoints confirm them all.</source>
        <translation>チェックポイントによりすべて確認されています。</translation>
    </message>
    <message>
        <source>Your checkpoints confirm the first %1.</source>
        <translation>チェックポイントにより最初の %1 件が確認されています。</translation>
    </message>
    <message>
        <source>A witness anchors them all.</source>
        <translation>ウィットネスがすべてをアンカーしています。</translation>
    </message>
    <message>
        <source>A witness anchors the first %1.</source>
        <translation>ウィットネスが最初の %1 件をアンカーしています。</translation>
    </message>
    <message>
        <source>None is anchored.</source>
        <translation>アンカー済みのものはありません。</translation>
    </message>
    <message>
        <source>But %1 was sent a checkpoint of %2 events: compare the log with what it has.</source>
        <translation>ただし、%1 には %2 件のイベントのチェックポイントが送信されています。そちらの内容とログを比較してください。</translation>
    </message>
    <message>
        <source>Forwarding to %1: %2</source>
        <translation>%1 への転送: %2</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::LoginCard</name>
    <message>
        <source>On your desktop</source>
        <translation>デスクトップ</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>ログイン時に起動</translation>
    </message>
    <message>
        <source>It starts with no window, and tells you of alerts. Requests reach you either way.</source>
        <translation>ウィンドウなしで起動し、アラートを通知します。リクエストはどちらの場合も届きます。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::MachineCheck</name>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再チェック</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>チェックはキャンセルされました。</translation>
    </message>
    <message>
        <source>Trying a sandbox…</source>
        <translation>サンドボックスを試しています…</translation>
    </message>
    <message>
        <source>Checking this machine</source>
        <translation>このマシンをチェック中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The check could not run.</source>
        <translation>チェックを実行できませんでした。</translation>
    </message>
    <message>
        <source>Ready for agents</source>
        <translation>エージェントを利用できます</translation>
    </message>
    <message>
        <source>Needs a fix first</source>
        <translation>先に修正が必要です</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Log and keys</source>
        <translation>ログと鍵</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>ポリシー</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>Landlock</source>
        <translation>Landlock</translation>
    </message>
    <message>
        <source>Staged writes</source>
        <translation>ステージ書き込み</translation>
    </message>
    <message>
        <source>Search index</source>
        <translation>検索インデックス</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>クォータ</translation>
    </message>
    <message>
        <source>gVisor</source>
        <translation>gVisor</translation>
    </message>
    <message>
        <source>microVM</source>
        <translation>microVM</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>%1: needs a fix</source>
        <translation>%1: 修正が必要です</translation>
    </message>
    <message>
        <source>%1: works, with less</source>
        <translation>%1: 制限付きで動作します</translation>
    </message>
    <message>
        <source>The fix for %1</source>
        <translation>%1 の修正方法</translation>
    </message>
    <message>
        <source>Copy the fix</source>
        <translation>修正方法をコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::MainWindow</name>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Sandbox Insights</source>
        <translation>サンドボックス分析</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>セットアップ</translation>
    </message>
    <message>
        <source>Gatehouse – %1</source>
        <translation>Gatehouse – %1</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Gatehouse</translation>
    </message>
    <message>
        <source>Check this machine, connect clients, try the demo (Ctrl+,)</source>
        <translation>マシンのチェック、クライアントの接続、デモ (Ctrl+,)</translation>
    </message>
    <message>
        <source>Stages with unreviewed work: %1 (Ctrl+2)</source>
        <translation>未レビューの作業があるステージ: %1 (Ctrl+2)</translation>
    </message>
    <message>
        <source>Nothing waits for review (Ctrl+2)</source>
        <translation>レビュー待ちはありません (Ctrl+2)</translation>
    </message>
    <message>
        <source>Waiting for your answer: %1 (Ctrl+1)</source>
        <translation>回答待ち: %1 (Ctrl+1)</translation>
    </message>
    <message>
        <source>No request is waiting (Ctrl+1)</source>
        <translation>回答待ちのリクエストはありません (Ctrl+1)</translation>
    </message>
    <message>
        <source>The broker cannot be reached. “gatehouse doctor” checks this machine.</source>
        <translation>ブローカーに接続できません。「gatehouse doctor」でこのマシンをチェックできます。</translation>
    </message>
    <message>
        <source>The policy has a mistake, and is not in force until you mend it.</source>
        <translation>ポリシーに誤りがあり、修正するまで有効になりません。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Notifier</name>
    <message>
        <source>Gatehouse needs your answer</source>
        <translation>Gatehouse が回答を求めています</translation>
    </message>
    <message>
        <source>%1
In %2</source>
        <translation>%1
場所: %2</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>確認する</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Gatehouse alert: %1</source>
        <translation>Gatehouse のアラート: %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::OtherAppDialog</name>
    <message>
        <source>Connect another app</source>
        <translation>別のアプリを接続</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Copy the entry</source>
        <translation>エントリをコピー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What requests and the log call it</source>
        <translation>リクエストとログでの呼び名</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>The project that it may work in</source>
        <translation>作業を許可するプロジェクト</translation>
    </message>
    <message>
        <source>The entry</source>
        <translation>エントリ</translation>
    </message>
    <message>
        <source>Choose a folder, and the entry appears here.</source>
        <translation>フォルダーを選ぶと、ここにエントリが表示されます。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Any app that speaks MCP can work through Gatehouse, in a folder that you choose.</source>
        <translation>MCP に対応したアプリなら、選んだフォルダーで Gatehouse を通して作業できます。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>The folder that the app may work in</source>
        <translation>アプリに作業を許可するフォルダー</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::OutcomeBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>適用しています…</translation>
    </message>
    <message>
        <source>Discarding…</source>
        <translation>破棄しています…</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>元に戻しています…</translation>
    </message>
    <message>
        <source>The broker stopped before it answered.</source>
        <translation>ブローカーが応答前に停止しました。</translation>
    </message>
    <message>
        <source>Start it again to see what is still staged.</source>
        <translation>再度起動すると、ステージに残っている内容を確認できます。</translation>
    </message>
    <message>
        <source>Not applied.</source>
        <translation>適用されませんでした。</translation>
    </message>
    <message>
        <source>Not discarded.</source>
        <translation>破棄されませんでした。</translation>
    </message>
    <message>
        <source>Not undone.</source>
        <translation>元に戻せませんでした。</translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation>%1を適用しました。</translation>
    </message>
    <message>
        <source>Discarded %1.</source>
        <translation>%1を破棄しました。</translation>
    </message>
    <message>
        <source>Undid the apply of %1.</source>
        <translation>%1の適用を元に戻しました。</translation>
    </message>
    <message>
        <source>Still staged: %1.</source>
        <translation>ステージに残っているもの: %1。</translation>
    </message>
    <message>
        <source>Further notes: %1.</source>
        <translation>その他の注記: %1 件。</translation>
    </message>
    <message>
        <source>Sent back to %1.</source>
        <translation>%1 に差し戻しました。</translation>
    </message>
    <message>
        <source>Nothing was applied, and the changes stay staged.</source>
        <translation>何も適用されず、変更はステージに残ります。</translation>
    </message>
    <message>
        <source>%1 has had its answer.</source>
        <translation>%1 には回答済みです。</translation>
    </message>
    <message>
        <source>%1 no longer waits.</source>
        <translation>%1 はもう待っていません。</translation>
    </message>
    <message>
        <source>Its changes stay staged, and you can still apply them.</source>
        <translation>変更はステージに残っており、引き続き適用できます。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>This console is model-translated. The English wording is the reference.</source>
        <extracomment>Shown below the set-up, in a translation only. Say how yours was made.</extracomment>
        <translatorcomment>This whole catalog is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>このコンソールは言語モデルによる翻訳です。英語の文言が基準となります。</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>セットアップ</translation>
    </message>
    <message>
        <source>Welcome to Gatehouse</source>
        <translation>Gatehouse へようこそ</translation>
    </message>
    <message>
        <source>Connect an agent, and it works in a sandbox and asks you for the rest</source>
        <translation>接続したエージェントはサンドボックス内で作業し、それ以外は確認を求めます</translation>
    </message>
    <message numerus="yes">
        <source>%Ln live sessions</source>
        <translation>
            <numerusform>稼働中のセッション %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>All is quiet</source>
        <translation>動きはありません</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln requests waiting for you</source>
        <translation>
            <numerusform>%1、回答待ちのリクエスト %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Pager</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::PermissionsPage</name>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>A remembered answer counts only where the rules would ask. A no beats a yes.</source>
        <translation>記憶済みの回答は、ルールが確認を求める場合にのみ使われます。拒否は許可より優先されます。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Of the rules that match, the strictest wins. An administrator’s settings override or limit yours.</source>
        <translation>該当するルールのうち、最も厳しいものが適用されます。管理者の設定は、あなたの設定を上書きまたは制限します。</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>A server shares no remembered answer with its agent.</source>
        <translation>サーバーとそのエージェントは、記憶済みの回答を共有しません。</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>The console never reads a secret’s value.</source>
        <translation>コンソールがシークレットの値を読み取ることはありません。</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Revoking a token ends its sessions, and all that they started.</source>
        <translation>トークンを取り消すと、そのセッションと、そこから起動されたものがすべて終了します。</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>詳細…</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>What agents may do without asking</source>
        <translation>エージェントが確認なしでできること</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>The policy has a mistake, and is not in force until you mend it.</source>
        <translation>ポリシーに誤りがあり、修正するまで有効になりません。</translation>
    </message>
    <message>
        <source>Mend the policy to see these</source>
        <translation>表示するにはポリシーを修正してください</translation>
    </message>
    <message>
        <source>A running broker keeps the last valid policy. With none, it refuses every call.</source>
        <translation>動作中のブローカーは、最後に有効だったポリシーを使い続けます。それがなければ、すべての呼び出しを拒否します。</translation>
    </message>
    <message>
        <source>These cannot be read</source>
        <translation>読み取れません</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>該当するものはありません</translation>
    </message>
    <message>
        <source>No row here has every word of the filter.</source>
        <translation>フィルターの語をすべて含む行はありません。</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>フィルターをクリア</translation>
    </message>
    <message>
        <source>No answer is remembered</source>
        <translation>記憶済みの回答はありません</translation>
    </message>
    <message>
        <source>When you answer a request for longer than once, the answer is listed here.</source>
        <translation>「今回のみ」以外で回答すると、その回答がここに表示されます。</translation>
    </message>
    <message>
        <source>No MCP server is set up</source>
        <translation>MCP サーバーは設定されていません</translation>
    </message>
    <message>
        <source>Connect a client to bring its servers along, or add [servers.NAME] to %1.</source>
        <translation>クライアントを接続してサーバーを取り込むか、%1 に [servers.NAME] を追加してください。</translation>
    </message>
    <message>
        <source>No token is in force</source>
        <translation>有効なトークンはありません</translation>
    </message>
    <message>
        <source>“gatehouse token issue --agent NAME --for 8h” makes one. It can narrow that agent’s tools, paths and hosts.</source>
        <translation>「gatehouse token issue --agent NAME --for 8h」で発行できます。そのエージェントのツール、パス、ホストを制限できます。</translation>
    </message>
    <message>
        <source>No secret is set</source>
        <translation>シークレットは設定されていません</translation>
    </message>
    <message>
        <source>“gatehouse secret set NAME --host HOST” stores a key that agents use but never see.</source>
        <translation>「gatehouse secret set NAME --host HOST」で、エージェントに見せずに使わせるキーを保存できます。</translation>
    </message>
    <message>
        <source>Revoke the selected token (Delete)</source>
        <translation>選択したトークンを取り消します (Delete)</translation>
    </message>
    <message>
        <source>Forget the selected answer (Delete)</source>
        <translation>選択した回答の記憶を消します (Delete)</translation>
    </message>
    <message>
        <source>Revoking…</source>
        <translation>取り消しています…</translation>
    </message>
    <message>
        <source>Revoked: %1</source>
        <translation>取り消しました: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The token was not revoked.</source>
        <translation>トークンは取り消されませんでした。</translation>
    </message>
    <message>
        <source>The answer was not revoked.</source>
        <translation>回答は取り消されませんでした。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::RequestList</name>
    <message>
        <source>Waiting for you</source>
        <translation>回答待ち</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>確認する…</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>%1 more in the dialog</source>
        <translation>ダイアログにあと %1 件</translation>
    </message>
    <message>
        <source>Nothing needs your answer.</source>
        <translation>回答が必要なものはありません。</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>残り %1 で停止中</translation>
    </message>
    <message>
        <source>Denied in %1</source>
        <translation>あと %1 で拒否</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::RequestView</name>
    <message>
        <source>%1 · no answer to a spawned agent outlasts it</source>
        <translation>%1 · 子エージェントへの回答は、その終了とともに失効します</translation>
    </message>
    <message>
        <source>, under </source>
        <translation>、その親は </translation>
    </message>
    <message>
        <source>What the server says this does</source>
        <translation>サーバーによる動作の説明</translation>
    </message>
    <message numerus="yes">
        <source>One answer settles %Ln calls; one is shown</source>
        <translation>
            <numerusform>1 回の回答が %Ln 件の呼び出しに適用（1 件を表示）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One answer settles %Ln identical calls</source>
        <translation>
            <numerusform>1 回の回答が %Ln 件の同一の呼び出しに適用</numerusform>
        </translation>
    </message>
    <message>
        <source>This request has ended.</source>
        <translation>このリクエストは終了しました。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>What would run as you</source>
        <translation>あなたの権限で実行される内容</translation>
    </message>
    <message>
        <source>With no arguments</source>
        <translation>引数なし</translation>
    </message>
    <message>
        <source>With these arguments</source>
        <translation>渡される引数</translation>
    </message>
    <message>
        <source>This tool has changed since it was first seen</source>
        <translation>このツールは最初に確認された時から変更されています</translation>
    </message>
    <message>
        <source>Allow accepts the change. Deny if you did not expect it.</source>
        <translation>「許可」すると変更を受け入れます。心当たりがなければ拒否してください。</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1、%2 に開始</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>%1 · asks from its own sandbox, and works for %2</source>
        <translation>%1 · 専用のサンドボックスからの要求で、%2 のために動作しています</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>起動元</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Why it asks</source>
        <translation>確認の理由</translation>
    </message>
    <message>
        <source>What Gatehouse knows</source>
        <translation>Gatehouse が把握している情報</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>完全な名前</translation>
    </message>
    <message>
        <source>That is</source>
        <translation>接続先の種類</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>%1 · added by Gatehouse, never seen by the agent</source>
        <translation>%1 · Gatehouse が付加し、エージェントには見えません</translation>
    </message>
    <message>
        <source>%1 · added by Gatehouse</source>
        <translation>%1 · Gatehouse が付加します</translation>
    </message>
    <message>
        <source>Sent to</source>
        <translation>送信先</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>全文</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Handed</source>
        <translation>渡すもの</translation>
    </message>
    <message>
        <source>What is handed, and the task</source>
        <translation>渡すものとタスク</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>リクエスト</translation>
    </message>
    <message>
        <source>With</source>
        <translation>その他の引数</translation>
    </message>
    <message>
        <source>Other arguments</source>
        <translation>その他の引数</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Nothing is sandboxed or staged</source>
        <translation>サンドボックスもステージも使われません</translation>
    </message>
    <message>
        <source>%1 does this itself. Gatehouse only asks and records, and cannot undo it.</source>
        <translation>%1 自身が実行します。Gatehouse は確認と記録だけを行い、元に戻すことはできません。</translation>
    </message>
    <message>
        <source>What %1 claims</source>
        <translation>%1 の主張</translation>
    </message>
    <message>
        <source>%1 · not verified</source>
        <translation>%1 · 未検証</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::RuleDialog</name>
    <message>
        <source>Add rule</source>
        <translation>ルールを追加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>ルールの追加</translation>
    </message>
    <message>
        <source>Add this rule for %1?</source>
        <translation>%1 にこのルールを追加しますか？</translation>
    </message>
    <message>
        <source>The agent chose what to match, so read that line. The rule goes at the end of %1, and holds until you remove it there.</source>
        <translation>一致条件はエージェントが決めたものなので、その行を確認してください。ルールは %1 の末尾に追加され、そこから削除するまで有効です。</translation>
    </message>
    <message>
        <source>The rule was not added</source>
        <translation>ルールは追加されませんでした</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SearchField</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>What to search for</source>
        <translation>検索の種類</translation>
    </message>
    <message>
        <source>Words or path</source>
        <translation>単語かパス</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Give a host and no URL, as in example.com or example.com:443.</source>
        <translation>URL ではなく、example.com や example.com:443 のようにホストを指定してください。</translation>
    </message>
    <message>
        <source>Search commands, paths, hosts and output</source>
        <translation>コマンド、パス、ホスト、出力を検索</translation>
    </message>
    <message>
        <source>example.com, or example.com:443</source>
        <translation>example.com や example.com:443</translation>
    </message>
    <message>
        <source>A regular expression, then Enter</source>
        <translation>正規表現を入力して Enter</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SessionList</name>
    <message>
        <source>Live sessions</source>
        <translation>稼働中のセッション</translation>
    </message>
    <message>
        <source>The network was not cut.</source>
        <translation>ネットワークは遮断されませんでした。</translation>
    </message>
    <message>
        <source>The network was not restored.</source>
        <translation>ネットワークは復旧されませんでした。</translation>
    </message>
    <message>
        <source>No agent is at work. Start a client that is connected, or run “gatehouse run -- COMMAND” in a project’s folder.</source>
        <translation>作業中のエージェントはありません。接続済みのクライアントを起動するか、プロジェクトのフォルダーで「gatehouse run -- COMMAND」を実行してください。</translation>
    </message>
    <message>
        <source>%1 more; “gatehouse status” lists them all.</source>
        <translation>ほか %1 件。「gatehouse status」ですべて表示できます。</translation>
    </message>
    <message>
        <source>Its commands and its servers in %1 end now. What it has staged stays, for you to review.</source>
        <translation>%1 でのコマンドとサーバーは直ちに終了します。ステージされた内容はレビュー用に残ります。</translation>
    </message>
    <message>
        <source>This server ends now. Its agent in %1 goes on.</source>
        <translation>このサーバーは直ちに終了します。%1 のエージェントは動作を続けます。</translation>
    </message>
    <message>
        <source>Its further calls in %1 are refused. What it has started runs outside Gatehouse, and goes on.</source>
        <translation>%1 での以後の呼び出しは拒否されます。起動済みのものは Gatehouse の外で動作しており、そのまま続きます。</translation>
    </message>
    <message>
        <source>Stop %1?</source>
        <translation>%1 を停止しますか？</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The session was not stopped.</source>
        <translation>セッションは停止されませんでした。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SessionRow</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop this session</source>
        <translation>このセッションを停止</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Current call</source>
        <translation>現在の呼び出し</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>ラップ</translation>
    </message>
    <message>
        <source>Hooked</source>
        <translation>フック</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>MCP サーバー</translation>
    </message>
    <message>
        <source>Not sandboxed</source>
        <translation>隔離なし</translation>
    </message>
    <message>
        <source>Tools sandboxed</source>
        <translation>ツールを隔離</translation>
    </message>
    <message>
        <source>Fully sandboxed</source>
        <translation>全体を隔離</translation>
    </message>
    <message>
        <source>Kept apart</source>
        <translation>個別に隔離</translation>
    </message>
    <message>
        <source>Tools in %1</source>
        <translation>ツールは %1 内</translation>
    </message>
    <message>
        <source>Fully in %1</source>
        <translation>全体が %1 内</translation>
    </message>
    <message>
        <source>Apart, in %1</source>
        <translation>個別に %1 内</translation>
    </message>
    <message>
        <source>Cut network</source>
        <translation>通信を遮断</translation>
    </message>
    <message>
        <source>Restore network</source>
        <translation>通信を復旧</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1 用</translation>
    </message>
    <message>
        <source>Spawned by %1</source>
        <translation>%1 が起動</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>稼働中</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>アイドル</translation>
    </message>
    <message>
        <source>Network cut</source>
        <translation>通信遮断中</translation>
    </message>
    <message>
        <source>Session began %1</source>
        <translation>%1 にセッション開始</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>回答待ち</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>実行中（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln 件の呼び出し</numerusform>
        </translation>
    </message>
    <message>
        <source>A hooked client reaches the network by itself</source>
        <translation>フック経由のクライアントは自身でネットワークに接続します</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StageChooser</name>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>%1 · nothing to review</source>
        <translation>%1 · レビュー対象なし</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · %2 · session ended</source>
        <translation>%1 · %2 · セッション終了</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StatusBar</name>
    <message>
        <source>Start it now</source>
        <translation>今すぐ起動</translation>
    </message>
    <message>
        <source>Start the broker now</source>
        <translation>ブローカーを今すぐ起動</translation>
    </message>
    <message>
        <source>Looking for the broker</source>
        <translation>ブローカーを探しています</translation>
    </message>
    <message>
        <source>Broker running</source>
        <translation>ブローカー動作中</translation>
    </message>
    <message>
        <source>Broker not running; an agent’s first call starts it</source>
        <translation>ブローカー停止中（最初の呼び出しで起動）</translation>
    </message>
    <message>
        <source>Starting the broker</source>
        <translation>ブローカーを起動中</translation>
    </message>
    <message>
        <source>none where hooked</source>
        <translation>フックは隔離なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln live sessions</source>
        <translation>
            <numerusform>稼働中のセッション %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Isolation: %2</source>
        <translation>%1 · 隔離: %2</translation>
    </message>
    <message>
        <source>No live sessions</source>
        <translation>稼働中のセッションなし</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StoryColumn</name>
    <message>
        <source>There is more in the bundle.</source>
        <translation>続きはバンドル内にあります。</translation>
    </message>
    <message>
        <source>There is more. “gatehouse show %1” prints it all.</source>
        <translation>続きがあります。「gatehouse show %1」ですべて表示できます。</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>This text is no longer in the log, and no erasure explains that.</source>
        <translation>このテキストはログになく、それを説明する消去の記録もありません。</translation>
    </message>
    <message>
        <source>The bundle leaves this text out.</source>
        <translation>このテキストはバンドルから省かれています。</translation>
    </message>
    <message>
        <source>The key to this text is missing.</source>
        <translation>このテキストの鍵がありません。</translation>
    </message>
    <message>
        <source>This text was changed after it was recorded.</source>
        <translation>このテキストは記録後に変更されています。</translation>
    </message>
    <message>
        <source>This text was erased.</source>
        <translation>このテキストは消去されました。</translation>
    </message>
    <message>
        <source>This text was erased at %1, since the policy keeps it for %2.</source>
        <translation>ポリシーの保持期間が %2 のため、このテキストは %1 に消去されました。</translation>
    </message>
    <message>
        <source>This text was erased at %1 by %2.</source>
        <translation>このテキストは %1 に %2 が消去しました。</translation>
    </message>
    <message>
        <source>Show every call that touched %1</source>
        <translation>%1 にアクセスした呼び出しをすべて表示</translation>
    </message>
    <message>
        <source>Show every call that wanted %1</source>
        <translation>%1 への接続を求めた呼び出しをすべて表示</translation>
    </message>
    <message>
        <source>Select it in the list</source>
        <translation>一覧で選択</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StoryPane</name>
    <message>
        <source>The selected call</source>
        <translation>選択した呼び出し</translation>
    </message>
    <message>
        <source>No call selected</source>
        <translation>呼び出しが未選択です</translation>
    </message>
    <message>
        <source>Select a call to see what went in, what was decided and why, and what came out.</source>
        <translation>呼び出しを選択すると、入力、判定とその理由、出力を確認できます。</translation>
    </message>
    <message>
        <source>This call cannot be read</source>
        <translation>この呼び出しを読み取れません</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SubmissionBox</name>
    <message>
        <source>Message to the agent</source>
        <translation>エージェントへのメッセージ</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>差し戻す</translation>
    </message>
    <message>
        <source>Applies nothing. The changes stay staged, and the agent gets your message.</source>
        <translation>何も適用しません。変更はステージに残り、エージェントにメッセージが届きます。</translation>
    </message>
    <message>
        <source>%1 is waiting for your review</source>
        <translation>%1 がレビューを待っています</translation>
    </message>
    <message>
        <source>Message to %1 (optional). It goes with Apply, Discard or Send back</source>
        <translation>%1 へのメッセージ（任意）。適用、破棄、差し戻しの際に送られます</translation>
    </message>
    <message>
        <source>Clock stopped at %1</source>
        <translation>残り %1 で一時停止中</translation>
    </message>
    <message>
        <source>Stops waiting in %1</source>
        <translation>あと %1 で待機終了</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::TextViewer</name>
    <message>
        <source>Previous part</source>
        <translation>前の部分</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>次の部分</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::TimeButton</name>
    <message>
        <source>Choose the time range (Ctrl+T)</source>
        <translation>期間を選択します (Ctrl+T)</translation>
    </message>
    <message>
        <source>Time range: %1</source>
        <translation>期間: %1</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>過去 1 時間</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>過去 24 時間</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>過去 7 日間</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>過去 30 日間</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>今月</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>先月</translation>
    </message>
    <message>
        <source>Other times…</source>
        <translation>その他の期間…</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The start of the log</source>
        <translation>ログの先頭</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>終了なし</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::TotalsTable</name>
    <message>
        <source>Totals for each agent</source>
        <translation>エージェントごとの合計</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Tray</name>
    <message>
        <source>Open Gatehouse</source>
        <translation>Gatehouse を開く</translation>
    </message>
    <message>
        <source>Quit the console</source>
        <translation>コンソールを終了</translation>
    </message>
    <message>
        <source>No request is waiting</source>
        <translation>回答待ちのリクエストはありません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests are waiting</source>
        <translation>
            <numerusform>%Ln 件のリクエストが回答待ちです</numerusform>
        </translation>
    </message>
    <message>
        <source>Gatehouse: %1</source>
        <translation>Gatehouse: %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::WhatIf</name>
    <message>
        <source>A command, such as git push</source>
        <translation>コマンド（例: git push）</translation>
    </message>
    <message>
        <source>A host and port, such as example.com:443</source>
        <translation>ホストとポート（例: example.com:443）</translation>
    </message>
    <message>
        <source>A port, such as 3000</source>
        <translation>ポート（例: 3000）</translation>
    </message>
    <message>
        <source>A secret’s name</source>
        <translation>シークレットの名前</translation>
    </message>
    <message>
        <source>SERVER__TOOL</source>
        <translation>SERVER__TOOL</translation>
    </message>
    <message>
        <source>A path, such as ~/notes</source>
        <translation>パス（例: ~/notes）</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Its folder, such as ~/project</source>
        <translation>フォルダー（例: ~/project）</translation>
    </message>
    <message>
        <source>The agent’s server, if it is that which acts</source>
        <translation>エージェントのサーバー（サーバーが操作する場合）</translation>
    </message>
    <message>
        <source>Or its server</source>
        <translation>またはサーバー</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>The call’s arguments, in JSON</source>
        <translation>呼び出しの引数（JSON）</translation>
    </message>
    <message>
        <source>Arguments, in JSON</source>
        <translation>引数（JSON）</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>The agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>wants to</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>in</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>What would happen if…</source>
        <translation>この場合はどうなる？</translation>
    </message>
    <message>
        <source>Name a workspace and a target to see the decision. Nothing is run or recorded.</source>
        <translation>ワークスペースと対象を入力すると判定が表示されます。何も実行・記録されません。</translation>
    </message>
    <message>
        <source>Write the arguments as in %1</source>
        <translation>引数は %1 のように書いてください</translation>
    </message>
    <message>
        <source>This cannot be decided: %1</source>
        <translation>判定できません: %1</translation>
    </message>
</context>
</TS>
