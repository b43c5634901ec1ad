/** The package's version, put in by the build. */
declare const GOSSET_VERSION: string;

declare module "*.css";
