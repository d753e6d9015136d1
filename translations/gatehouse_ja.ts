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
