// Everyday words that stand in for one another, beyond English. related.ts explains the notation.

export const EUROPEAN: Record<string, string> = {
  de: `preis kosten kostet gebühr teuer > euro zahlen betrag; günstig billig preiswert; kostenlos gratis umsonst kostenfrei
geld mittel > euro finanz; gehalt lohn einkommen verdienen; kaufen erwerben bestellen; firma unternehmen betrieb konzern
mitarbeiter beschäftigte angestellte personal arbeitnehmer; arbeit job stelle beruf; chef leiter vorsitzende > direktor präsident
kunde käufer verbraucher; vorteil nutzen; nachteil > problem; gefahr risiko gefährlich bedrohung
grund ursache > weil wegen; folge auswirkung konsequenz wirkung; ziel zweck absicht; problem schwierigkeit fehler störung
lösung lösen beheben; hilfe helfen unterstützen fördern; beginnen anfangen starten beginn; enden ende beenden schluss
steigen anstieg zunehmen wachsen erhöhen > mehr gestiegen; sinken rückgang senken verringern reduzieren > weniger gesunken
ändern wechseln anpassen; löschen entfernen; erstellen anlegen erzeugen; einstellung konfiguration option; standard voreinstellung vorgabe > default
brauchen benötigen nötig notwendig erforderlich; erlauben erlaubt dürfen zulässig; verbot verbieten verboten untersagen; verhindern vermeiden
empfehlen raten tipp > sollte; kritik kritisieren vorwurf > vorwerfen; gegner kritiker; angst sorge furcht befürchten; fordern verlangen
sterben tod tot tote gestorben starb getötet > opfer; verletzt verletzung; krank krankheit erkrankung; arzt mediziner; klinik krankenhaus
polizei beamte ermittler; festnehmen festgenommen verhaftet festnahme; strafe urteil verurteilt > haft; täter verdächtige; gesetz regel vorschrift
auto wagen fahrzeug pkw; zug bahn; fahrrad rad; wohnung haus gebäude; kind kinder nachwuchs; menschen leute personen; stadt ort gemeinde
dauer dauern > stunden minuten; größe groß > meter; gewicht schwer wiegen > kilo gramm; alt alter > jährige; anzahl zahl; anteil prozent
gewinnen sieg gewonnen gewann; verlieren niederlage verloren; studie untersuchung umfrage; unterschied vergleich; definition bedeutung > bezeichnet`,
  es: `precio coste costo cuesta tarifa > euros pagar; gratis gratuito; dinero fondos; sueldo salario ingresos; comprar adquirir
empresa compañía firma; trabajador empleado plantilla; trabajo empleo; ventaja beneficio; riesgo peligro amenaza; causa motivo razón > porque
objetivo finalidad meta; problema error fallo; solución resolver arreglar; ayuda apoyo; empezar comenzar iniciar; terminar acabar finalizar
aumentar subir crecer incremento; bajar reducir caer disminuir; cambiar modificar; borrar eliminar quitar; necesitar requerir necesario
permitir autorizar; prohibir vetar; evitar impedir; miedo temor preocupación; morir muerte muerto fallecer murió > víctima; herido lesión
detener arrestar; ley norma; coche vehículo auto; casa vivienda hogar; niño menor hijo; ganar victoria vencer; perder derrota; decir afirmar declarar`,
  fr: `prix coût coûte tarif frais > euros payer; gratuit offert; argent fonds financement; salaire revenu rémunération; acheter acquérir achat
entreprise société firme; salarié employé personnel; travail emploi poste; avantage bénéfice atout; risque danger menace; cause raison motif > parce
but objectif; problème erreur panne; solution résoudre corriger; aide soutien; commencer débuter démarrer; finir terminer fin
augmenter hausse croissance; baisser réduire diminuer chute; changer modifier; supprimer effacer retirer; besoin nécessaire exiger
permettre autoriser; interdire interdiction; éviter empêcher; peur crainte inquiétude; mort mourir décès tué > victime; blessé blessure
arrêter interpeller; loi règle; voiture véhicule; maison logement; enfant mineur; gagner victoire; perdre défaite`,
};

export const EAST_ASIAN = `
料金 価格 値段 費用 金額 いくら > 円; 無料 無償 タダ; 購入 買; 発売 販売 リリース > 提供; 給料 給与 賃金 年収 収入
会社 企業; 社員 従業員 職員 スタッフ; 社長 代表 トップ > 会長; 利用者 ユーザー 顧客; 利用 使用 使う 使い; 方法 やり方 手順 仕方; 仕組み 原理 構造
理由 原因 なぜ > ため; 目的 狙い 目標; 影響 効果; 利点 メリット 長所; 欠点 デメリット 短所 > 課題; 危険 リスク 恐れ; 安全 セキュリティ
問題 課題 トラブル 不具合 障害; エラー 失敗; 解決 対処 対策 対応 修正; 防止 防ぐ 予防 回避; 違い 比較 区別 > 異な
開始 始ま 始め スタート 起動; 終了 終わ 停止 止め 中止; 増加 増え 上昇 拡大; 減少 減ら 減っ 低下 縮小 削減; 変更 変え 切り替え 更新
削除 消す 消去 除去; 追加 加え; 作成 作る 生成; 設定 構成 オプション; 既定 デフォルト 初期値 標準; 導入 インストール; 検索 探す 調べ; 確認 チェック 検証
保存 記録 格納; 表示 出力; 接続 つな 通信; 無線 ワイヤレス; 有効 オン; 無効 オフ; 必要 必須 条件 要件; 許可 認め 可能; 禁止 制限 規制
最大 上限 最高; 最小 下限 最低; 時間 期間; 期限 締め切り; 場所 所在地 住所 会場; 電話 連絡先 問い合わせ; 大きさ サイズ 寸法 容量; 重さ 重量; 速度 速さ 高速
割合 比率 > %; 年齢 何歳 > 歳; 死亡 死者 亡くな 死去 犠牲; けが 負傷 重傷 軽傷; 逮捕 容疑; 病気 疾患 症状; 子供 子ども 児童; 首相 総理; 米国 アメリカ
発表 公表 明らかに; 批判 反対 反発; 賛成 支持; 支援 援助 補助 助成; 予定 計画 方針 見通し; 調査 研究 アンケート; 勝利 優勝 勝っ; おすすめ 推奨 お勧め
発送 出荷 配送 配達 お届け 届く > 到着; 送料 配送料; 注文 オーダー 申し込 申込; 返品 返金 払い戻 > 交換; 解約 退会 キャンセル 取り消; 予約 申し込; 支払 決済 会計 精算 > カード
割引 値引 セール > オフ; 在庫 品切れ 売り切れ; 保証 補償 サポート; 安い 安く 安価 格安 低価格 お得; 高価 高額; 家賃 賃料 > 管理費; 税込 消費税; 手数料 料金; 売上 売り上げ 収益 業績; 利益 黒字 儲け; お金 資金 資産 金額
休み 休業 定休 休館 休日 > 閉; 営業時間 受付時間 開館 > 開始; 行き方 アクセス 交通 最寄 > 徒歩 駅; 駐車 パーキング; 車 自動車 車両; 電車 鉄道 列車; 建物 物件 施設; 部屋 間取り 客室; 広さ 面積 > m2 平米; 地域 エリア 地区; 海外 国外 外国
申請 届出 届け出 手続 提出; 持ち物 持参 必要なもの > 書類; 対象 資格 条件; 窓口 担当 受付; 通知 お知らせ 連絡 案内; ごみ ゴミ 廃棄 処分 捨て; 引っ越 引越 転居 転入 転出; 高齢 お年寄り シニア; 家族 世帯 家庭; 妻 奥さん 嫁; 夫 旦那 主人; 父 お父さん 親父; 母 お母さん
電池 バッテリー 駆動 > 充電; 画面 ディスプレイ 液晶 モニター; 写真 画像 撮影 カメラ; 動画 映像 ビデオ; 音 サウンド 音声 音質; 明るさ 輝度; 色 カラー; 素材 材質 材料; 性能 スペック 仕様; 機能 特徴 特長; 機種 モデル 型番 製品 商品; 付属 同梱 付いて; 対応 互換 使え > サポート
スマホ スマートフォン 携帯 モバイル > iphone android; パソコン コンピュータ pc; アプリ ソフト; サイト ホームページ ウェブ; パスワード 暗証番号 認証; 登録 入会 加入; 漏えい 漏洩 流出; 攻撃 侵入 不正; 盗ま 盗難 窃盗 奪; 偽物 偽 詐欺; 送信 送る 転送; 取得 入手 ダウンロード; 故障 壊れ 破損; 修理 直す 復旧
作者 著者 筆者 執筆; 開発 製造 制作 メーカー; 設立 創業 創立; 開催 実施 行わ; 参加 出席 来場; 人数 定員; 発見 見つけ 見つか 判明 気づ; 結果 結論 成果; 意見 感想 評価 口コミ レビュー; きっかけ 契機 経緯 背景; 今後 将来 これから; 以前 従来 過去; 現在 現状; 最初 初め 当初; 最後 最終
簡単 手軽 容易; 難し 困難 大変; 便利 快適; 重要 大切 大事; 注意 気をつけ 留意; 不安 心配 懸念; 人気 話題 注目; 改善 向上 改良 強化; 選択 選ぶ 選び 選定; 練習 訓練 トレーニング; 勉強 学習 学ぶ; 仕事 業務 職業 働; 食事 料理 食べ; 治療 手術 療法; 医師 医者; 病院 医療機関; 火事 火災; 被害 損害 損失; 法律 法令 規則 ルール
見る 見たい 見え > 表示 参照 閲覧; 出さな 出ない 隠す 非表示 > 抑制 無効; 切る 切らず > 切断 終了; 戻す 元に戻 > 復元 取り消; 入れる 入れた > インストール 追加; 動かす 動かな 効かな > 動作 実行; 知らせ > 報告 通知; 当てる > 適用
再起動 再読み込 リロード > restart reload; 順序 順番 > 優先; 固定 保留 > hold; 一覧 リスト > list; 名前 名称 > name; 由来 語源 > 意味; 間違い 誤り ミス; 検査 > チェック check; 検出 検知 > 監視; 複製 コピー > copy; 応答 レスポンス > response; 要求 リクエスト > request
アップグレード アップデート > 更新 upgrade update; バグ > 不具合 bug; フォルダ ディレクトリ > directory; 権限 パーミッション > permission; 引数 パラメータ > argument; ブート > 起動 boot; 転送 リダイレクト > redirect; 暗号 > ssl tls encrypt; 圧縮 > compress gzip; 認証 > auth
ログ > log logging; キャッシュ > cache; ヘッダ > header; プロキシ > proxy; タイムアウト > timeout; セッション > session; クッキー > cookie; ポート > port; ホスト > host; スレッド > thread; プロセス > process; メモリ > memory; モジュール > module; プラグイン > plugin
バックアップ > backup; ビルド > build; パッチ > patch; テスト > test; デバッグ > debug; バージョン > version; エディタ > editor; フォント > font; フィルタ > filter; テンプレート > template; ネットワーク > network; カーネル > kernel; シェル > shell; メール > mail; レイヤー > layer
期限 > expire; 環境変数 > env; 依存 > depends; 署名 > sign; 証明書 > certificate; 文字コード 文字化け エンコーディング > charset encoding; 正規表現 > regex; 言語 > language locale; 索引 インデックス > index; 別名 エイリアス > alias; 書式 フォーマット > format
价格 价钱 费用 收费 多少钱 售价 > 元; 價格 價錢 費用 收費 多少錢 售價 > 元; 电话 联系 联络; 電話 聯絡 聯繫; 地址 地点 位置 位于; 地址 地點 位置 位於
预订 预约; 預訂 預約; 原因 为什么 > 因为 由于; 為什麼 > 因為 由於 原因; 办法 方式 步骤 方法; 辦法 方式 步驟; 问题 错误 故障; 問題 錯誤 故障
开始 启动; 開始 啟動; 结束 停止; 增加 增长 上升 提高; 增長 上升 提高; 减少 下降 降低; 減少 下降 降低; 删除 移除; 刪除 移除; 设置 配置 设定; 默认 缺省; 預設 默認
优点 好处 优势; 優點 好處 優勢; 缺点 不足; 危险 风险; 危險 風險; 公司 企业; 购买 买; 購買 買; 建议 推荐; 建議 推薦; 区别 不同 差异; 區別 不同 差異
가격 요금 비용 금액 > 원; 이유 원인 > 때문; 방법 절차; 문제 오류 에러; 삭제 제거; 설정 구성; 기본값 디폴트; 증가 상승; 감소 하락; 회사 기업; 사용 이용; 시작 개시; 종료 중단
`;
